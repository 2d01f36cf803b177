#pragma once

#include <QWidget>

// Works a form as a player would, finding each control by its object name.

namespace battlesheet::controls {

template <class Control>
Control* part(const QWidget& within, const QString& name)
{
    auto* found = within.findChild<Control*>(name);
    if (!found)
        qFatal("There is no control called %s.", qPrintable(name));
    return found;
}

void press(const QWidget& within, const QString& name);
/// Clicks the tab of that name among those in view.
void chooseTab(const QWidget& within, const QString& name);
/// With plain spaces, on one line.
QString labelText(const QWidget& within, const QString& name);
/// Shows a window and gives it the keyboard.
void bringUp(QWidget& window);
/// Into whatever has the focus.
void type(const QString& text, Qt::Key then = Qt::Key_Return);

} // namespace battlesheet::controls
