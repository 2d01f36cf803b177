#pragma once

#include <QStringList>

namespace battlesheet {

/// The codes of the languages that ship, English first.
QStringList languages();

/// Translates the program, and Qt's own dialogs, from now on. An empty code follows the system. Numbers and dates
/// follow the locale whatever the language.
void installLanguage(const QString& code = {});

} // namespace battlesheet
