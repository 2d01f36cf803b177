#pragma once

#include <QKeySequence>

// Keys that differ on macOS, which keeps Cmd+M to minimise a window and F11 to show the desktop.

namespace battlesheet {

#ifdef Q_OS_MACOS
constexpr QKeyCombination moveAllKey = Qt::CTRL | Qt::SHIFT | Qt::Key_M;
constexpr QKeyCombination scoreboardKey = Qt::CTRL | Qt::SHIFT | Qt::Key_B;
#else
constexpr QKeyCombination moveAllKey = Qt::CTRL | Qt::Key_M;
constexpr QKeyCombination scoreboardKey = Qt::Key_F11;
#endif

} // namespace battlesheet
