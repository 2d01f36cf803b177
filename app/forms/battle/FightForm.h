#pragma once

#include "session/Seat.h"

#include <QWidget>

class QHBoxLayout;
class QKeyEvent;
class QVBoxLayout;

namespace battlesheet {

class AnswerRow;
class Callout;
class FieldsView;
class FlatButton;
class Label;
struct RowView;

/// The one form of an open fight: all its throws and choices, in the order thrown.
class FightForm : public QWidget {
    Q_OBJECT

public:
    /// The seat must be answering.
    explicit FightForm(Seat& seat, QWidget* parent = nullptr);

    /// A digit that was typed while the keyboard was elsewhere.
    void takeDigit(const QString& digit);

signals:
    /// This must be in view.
    void rowEntered(QWidget* row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    FlatButton* addButton(QHBoxLayout* row, const char* name, const QString& text, const QString& keys,
                          void (Seat::*act)());
    void refresh();
    AnswerRow* rowFor(const RowView& view);
    AnswerRow* currentRow() const;
    AnswerRow* rowToThrow();
    bool handleKey(const QKeyEvent& key);
    void giveVerdict(Verdict verdict);
    void pressEnter();

    Seat& m_seat;
    ActionId m_id;
    QVBoxLayout* m_column;
    std::vector<AnswerRow*> m_rows;
    Label* m_heading;
    Callout* m_notice;
    Label* m_noticeText;
    Label* m_hint;
    FieldsView* m_additions;
    FlatButton* m_add;
    /// A phone answered the row while its first digit was typed, so the second belongs to no row.
    bool m_skipsDigit = false;
    FlatButton* m_back = nullptr;
    FlatButton* m_appThrows = nullptr;
    FlatButton* m_finish = nullptr;
    bool m_refreshing = false;
};

} // namespace battlesheet
