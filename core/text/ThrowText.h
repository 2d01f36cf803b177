#pragma once

#include "battle/Battle.h"
#include "battle/Prompt.h"
#include "battle/UnitView.h"
#include "text/Language.h"

namespace battlesheet {

/// A throw, as a form puts it.
struct ThrowText {
    /// "B2 hits"
    QString label;
    /// "80 or under", or "70 + dice = 104" once it is thrown.
    QString needs;
    /// What hangs on it.
    QString help;
    /// `needs` would tell something of the enemy's sheet.
    bool tellsOfEnemy = false;
    /// The sum behind `needs`: "4 − 1 Close range".
    QString terms;
    /// What each total leads to: "2–4: Breaks · 5 or more: Holds".
    QString outlook;
};

/// `thrown` may be null.
ThrowText textOf(const Language& language, const Battle& battle, const ThrowPrompt& prompt,
                 const Throw* thrown = nullptr, Viewer viewer = {});

/// For a test that was told in a word, at another level than it now has.
QString levelChangedText(const Language& language, const QString& test, const Throw& told, int level);

} // namespace battlesheet
