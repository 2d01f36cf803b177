#pragma once

#include "import/Phrase.h"
#include "text/ProfileFields.h"

#include <QHash>

namespace battlesheet {

/// A cell or a few words of a line, with what to call it in an error.
struct WrittenField {
    QString text;
    QString title;
};

using ProfileTexts = std::vector<std::pair<ProfileField, WrittenField>>;

/// What the words about a unit say under one rule set.
struct UnitDescription {
    enum class Basis {
        /// The rules' own name, or the usual words for weight and arm.
        Known,
        /// The player has said what `written` means.
        Taught,
        /// Only an arm is known, and the words around it could change its weight.
        Partly,
    };

    const UnitType* type = nullptr;
    Basis basis = Basis::Known;
    /// The words for the type, known or not. Empty if there are none.
    QString written;
    std::vector<std::string> traits;
    /// All the other words.
    QStringList notes;
};

/// Those that are not there yet.
void addTraits(const std::vector<std::string>& more, std::vector<std::string>& traits);

/// A rule set's words for types, traits, stats and tracks, with those that the player has taught.
class Glossary {
public:
    /// `taught` gives a type's id by the `nameKey` of a text.
    Glossary(const RuleSet& rules, const std::map<QString, std::string>& taught);

    const RuleSet& rules() const { return m_rules; }

    /// The words of a line after the unit's name.
    UnitDescription describe(const std::vector<PhrasePiece>& pieces);
    /// A cell that is meant to hold a type.
    UnitDescription describeType(const QString& cell);
    /// One piece, or a name. Its `notes` are the words that are neither a type nor a trait.
    const UnitDescription& senseOf(const QString& text);
    /// Only its traits are read, and the rest is notes.
    UnitDescription describeQuality(const QString& cell) const;

    /// Takes "save 4+", "8 hits" or "shaken at 4", where the rules have such a stat or track.
    ProfileTexts takeProfile(Phrase& phrase) const;

private:
    UnitDescription findSense(const QString& text) const;
    bool takeType(QStringList& words, UnitDescription& found) const;
    void takeTraits(QStringList& words, UnitDescription& found) const;
    void addAside(const QString& aside, UnitDescription& all);

    const RuleSet& m_rules;

    // By `typeKey`.
    QHash<QString, const UnitType*> m_named;
    QHash<QString, const UnitType*> m_taught;
    QHash<QString, std::string> m_traits;
    QHash<QString, ProfileField> m_fields;
    QRegularExpression m_fieldPattern;
    /// A list says the same few things over and over.
    std::map<QString, UnitDescription> m_senses;
    std::map<QString, UnitDescription> m_cells;
};

} // namespace battlesheet
