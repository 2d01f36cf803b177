#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

class QPainter;

namespace battlesheet {

/// Draws one line of plain text, centred from top to bottom and cut short with "…" if need be. Returns its width.
qreal drawLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);

/// Draws a line at one end of `area`, and takes the room that it used, and a gap, off that end.
void takeLeft(QPainter& painter, QRectF& area, const QString& text, const QFont& font, const QColor& colour, qreal gap);
void takeRight(QPainter& painter, QRectF& area, const QString& text, const QFont& font, const QColor& colour,
               qreal gap);

/// Players' text for a tooltip, where Qt would otherwise run any markup in it.
QString plainTip(const QString& text);
/// Players' text for a button or a menu, where "&" would otherwise mark a shortcut.
QString plainLabel(QString text);

} // namespace battlesheet
