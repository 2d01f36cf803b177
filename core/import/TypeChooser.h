#pragma once

#include "import/ArmyImport.h"
#include "import/ListTree.h"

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

    Choice choose(ListNode& node);
    const QStringList& unknownTypes() const { return m_unknown; }

private:
    Choice chooseUnknown(ListNode& node, const UnitDescription& description);
    const UnitType* taught(const QString& written) const;

    Glossary& m_glossary;
    const ImportChoices& m_choices;
    QStringList m_unknown;
    QHash<QString, bool> m_isTold;
};

} // namespace battlesheet
