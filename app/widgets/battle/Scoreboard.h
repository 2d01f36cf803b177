#pragma once

#include "session/Session.h"

#include <QWidget>

namespace battlesheet {

/// The state of the game in type that can be read across the table. It is a window of its own, for a second monitor.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    explicit Scoreboard(const Session& session, QWidget* parent = nullptr);

    /// Full screen, on another screen than its parent's if there is one.
    void present();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    QString turnLine() const;
    QStringList lastResults() const;
    void paintSide(QPainter& painter, SideIndex side, const QRectF& area) const;

    const Session& m_session;
};

} // namespace battlesheet
