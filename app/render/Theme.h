#pragma once

#include "battle/Battle.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace battlesheet {

/// The colours of sheets, rosters and charts. On screen they follow the platform's palette, light or dark.
struct Theme {
    QColor page;
    QColor card;
    QColor ink;
    QColor muted;
    /// The outline of a box.
    QColor line;
    /// The outline of a card, and rules between parts.
    QColor faint;
    /// Behind a crossed box or a destroyed unit.
    QColor spent;
    /// What is on offer or in play.
    QColor accent;
    QColor accentFill;
    QColor warning;
    bool isDark = false;

    static Theme of(const QPalette& palette);
    /// Black on white, with no fills to drink ink.
    static Theme paper();

    /// A side's colour, made light or dark enough to be read as text on a card.
    QColor legible(const QColor& colour) const;

    bool operator==(const Theme&) const = default;
};

/// Of a side that has not chosen one.
QColor usualColour(SideIndex side);
QColor sideColour(const Battle& battle, SideIndex side);
/// Black or white, whichever reads better on a colour.
QColor textOn(const QColor& background);
QColor mixed(const QColor& from, const QColor& to, float share);

/// A font in another size, by ratio, whether it is measured in points or in pixels.
QFont scaled(QFont font, double ratio, bool bold = false);

} // namespace battlesheet
