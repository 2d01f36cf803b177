#pragma once

#include "power/KeepAwake.h"
#include "session/Session.h"

#include <QWidget>

namespace battlesheet {

class BattleModel;
class Board;
class FlatButton;

/// The state of the game in type that can be read across the table. It is a window of its own, for a second monitor.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    Scoreboard(const Session& session, BattleModel& model, QWidget* parent = nullptr);

    /// Every unit's sheet, in place of the score.
    void showSheets(bool shown);

    /// Full screen, on another screen than its parent's if there is one.
    void present();

signals:
    void sheetsShown(bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    QString turnLine() const;
    QString troubleLine(SideIndex side) const;
    QStringList lastResults() const;
    void paintSide(QPainter& painter, SideIndex side, const QRectF& area) const;

    const Session& m_session;
    Board* m_board;
    FlatButton* m_sheets;
    KeepAwake m_lit{KeepAwake::What::Screen};
};

} // namespace battlesheet
