#pragma once

#include "import/ArmyImport.h"
#include "import/ListEntry.h"

namespace battlesheet {

/// Settles each unit's type from its own words, its name and the player's choices. What it has to decide or cannot
/// decide, it says once for each word.
class TypeChooser {
public:
    TypeChooser(Glossary& glossary, const ImportChoices& choices) : m_glossary(glossary), m_choices(choices) {}

    struct Choice {
        /// If null, a remark blocks the import.
        const UnitType* type = nullptr;
        /// The words that the player could explain.
        QString unknown;
    };

    Choice choose(ListEntry& entry);
    const QStringList& unknownTypes() const { return m_unknown; }

private:
    Choice chooseByName(ListEntry& entry);
    Choice chooseUnknown(ListEntry& entry, const QString& written, bool isFromName);
    /// Returns whether these words are new.
    bool noteUnknown(const QString& written);
    const UnitType* taught(const QString& written) const;

    Glossary& m_glossary;
    const ImportChoices& m_choices;
    QStringList m_unknown;
    QSet<QString> m_keys;
};

} // namespace battlesheet
