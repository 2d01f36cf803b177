#pragma once

#include "session/Seat.h"

#include <QWidget>

class QLineEdit;

namespace battlesheet {

class Label;

/// The command line: what is typed on the left, and on the right what it will do or what is wrong with it.
class CommandBar : public QWidget {
    Q_OBJECT

public:
    explicit CommandBar(Seat& seat, QWidget* parent = nullptr);

    const Reading& reading() const { return m_reading; }
    void startWith(const QString& text);
    /// Takes the keyboard, with a character that was typed elsewhere.
    void append(const QString& text);

    bool isEmpty() const;
    /// A die or a verdict that was typed when none was wanted must not wait here, to become a hit on the next unit
    /// clicked.
    void dropStrayNumber();

signals:
    /// It has no more use for the keyboard.
    void finished();
    void readingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void read();
    void run();
    bool complete();
    void recall(int step);

    Seat& m_seat;
    QLineEdit* m_line;
    Label* m_meaning;
    Reading m_reading;
    QStringList m_earlier;
    qsizetype m_recalled = 0;
};

} // namespace battlesheet
