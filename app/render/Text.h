#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

class QPainter;

namespace battlesheet {

/// Unhinted and sized in pixels, so that text measures the same on the screen, in a PDF and on a printer.
QFont printFont(int size, bool bold = false);
/// A print font has no ligatures, so that a PDF can be searched for "Officer". This gives it back the shaping without
/// which the letters of Arabic are not joined, and its brackets face the wrong way.
QFont shapedFor(QFont font, const QString& text);

/// The size of a font in pixels. Every measure of a card follows it, and so the zoom.
qreal em(const QFont& font);
/// The width of one line. It is remembered, since the same few names are measured after every action.
qreal widthOf(const QString& line, const QFont& font);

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
