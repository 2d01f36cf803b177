#pragma once

#include "session/Seat.h"

#include <QWidget>

namespace battlesheet {

/// P and F answer a test in one key, but they also begin commands: "F2 fire G1", "fire G1". That shows only at the
/// first space. This then takes the answer back, even if it finished the fight, and hands the word on.
class VerdictKeyGuard : public QObject {
    Q_OBJECT

public:
    VerdictKeyGuard(Seat& seat, QWidget* page);

signals:
    void commandBegun(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool beginsCommand(const QString& word) const;

    Seat& m_seat;
    QWidget* m_page;
    /// What has been typed from the last P or F on, and the fight as it stood before that key.
    QString m_word;
    FightDraft m_before;
};

} // namespace battlesheet
