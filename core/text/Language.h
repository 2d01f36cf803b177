#pragma once

#include "rules/Decimal.h"
#include "text/Display.h"

#include <QDate>
#include <QLocale>
#include <QStringList>

#include <concepts>
#include <memory>
#include <optional>

class QTranslator;

namespace battlesheet {

enum class Lengths {
    AsInRules,
    /// For a player with a metric tape, where the rules are in inches.
    Centimetres,
};

/// How text is written for one reader: its words, its numbers and its unit of length. Whatever tells of a battle is
/// handed one, because two players at the same table may differ.
class Language {
public:
    /// The program's own: the translators that are installed, and the default locale.
    Language() = default;
    /// One of `languages()`, whatever the program itself speaks. Any other code gives English.
    explicit Language(const QString& code);

    /// One of `languages()`.
    QString code() const;
    Lengths lengths() const { return m_lengths; }
    Language withLengths(Lengths lengths) const;

    /// All text has one translation context, so that a word used in five places is translated once.
    /// With a count, the English source may hold "%n stand(s)", "%n box(es)" or "%n (man|men)".
    QString tr(const char* text, const char* disambiguation = nullptr, int n = -1) const;
    /// Translates a name from the shipped rule sets. Any other name comes back as it is.
    QString shippedName(const std::string& name) const;

    QString display(Decimal number) const;
    QString display(double number, int decimals) const;
    /// In full, with the name of its month.
    QString date(QDate date) const;
    template <class Value>
    QString display(const Value& value) const
    {
        if constexpr (std::integral<Value>)
            return locale().toString(static_cast<qint64>(value));
        else
            return battlesheet::display(value);
    }

    /// Fills %1, %2 ... in one pass, so that a "%2" in a player's name stays as typed.
    template <class... Values>
    QString fill(const QString& pattern, const Values&... values) const
    {
        return pattern.arg(isolated(display(values))...);
    }

    /// Translates a sentence and fills it.
    template <class... Values>
    QString say(const char* sentence, const Values&... values) const
    {
        return fill(tr(sentence), values...);
    }

private:
    QLocale locale() const { return m_locale.value_or(QLocale()); }
    QString translate(const char* context, const char* text, const char* disambiguation, int n) const;

    /// Null for the program's own language, and empty for English.
    std::shared_ptr<const QTranslator> m_translator;
    std::optional<QLocale> m_locale;
    Lengths m_lengths = Lengths::AsInRules;
};

/// The language and the unit of length of whoever sits at this computer.
extern const Language& local;
void setLocalLengths(Lengths lengths);

/// The codes of the languages that ship, English first.
QStringList languages();

/// Translates the program, and Qt's own dialogs, from now on. An empty code follows the system. Numbers and dates
/// follow the locale whatever the language.
void installLanguage(const QString& code = {});

} // namespace battlesheet
