#pragma once

#include "import/ArmyImport.h"
#include "library/Collection.h"

#include <set>

namespace battlesheet {

/// A list on its way into the library: its bytes, and all that the player has said of how to read them.
class ImportDraft {
public:
    /// It fails for bytes that no answer of his could make readable.
    static Result<ImportDraft> of(Collection& collection, const QByteArray& bytes, const QString& armyName);

    const QByteArray& bytes() const { return m_bytes; }
    bool isFromBuilder() const { return m_gameRules.has_value(); }
    /// The library's, after a new one if a builder's file is for a game that has none.
    std::vector<RuleSet> offeredRules() const;
    const RuleSet& rules() const;
    /// For those rules: what the library remembers, and what the player has said since.
    TaughtTypes& taughtTypes();
    /// What each of `commonEncodings` makes of the first line that is not plain ASCII.
    QStringList encodingSamples() const;

    /// For a text, once its encoding or its form has been named. Corrections that still fit are kept.
    void readBytesAgain(TextForm form);
    /// Given a measure, it tries that one for the numbers that have no word.
    ImportedArmies read(std::optional<BareMeasure> tried = std::nullopt);
    /// With the rules that they need, and what was taught. It returns the first.
    Result<DocumentId> store(const std::vector<Army>& armies);

    std::vector<ArmySheet> sheets;
    /// The places of the sheets to import.
    std::set<std::size_t> included;
    std::string rulesId;
    /// Empty while none is chosen, and for a text that needs none.
    QString encoding;
    std::optional<int> menPerFigure;
    std::optional<BareMeasure> numbers;

private:
    ImportDraft(Collection& collection, QByteArray bytes, std::vector<ArmySheet> read, QString armyName);

    std::vector<const ArmySheet*> includedSheets() const;
    Result<> storeRules();

    Collection* m_collection;
    QByteArray m_bytes;
    QString m_armyName;
    /// By the id of the rule set.
    std::map<std::string, TaughtTypes> m_taught;
    /// Why the bytes cannot be read as the player has asked.
    std::optional<Error> m_unreadable;
    /// For a builder's file: the library's rule set for its game with what the file adds, or a new one.
    std::optional<RuleSet> m_gameRules;
};

} // namespace battlesheet
