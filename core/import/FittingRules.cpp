#include "import/ArmyImport.h"
#include "import/LineReader.h"
#include "import/RowReader.h"
#include "import/Words.h"

#include <algorithm>

namespace battlesheet {
namespace {

/// Enough of a list to tell its period by.
constexpr std::ptrdiff_t mostLinesTried = 200;

struct RulesFit {
    std::ptrdiff_t types = 0;
    std::size_t statsAndTracks = 0;
    bool isCounted = false;
};

void addFit(const ArmySheet& sheet, const RuleSet& rules, RulesFit& fit)
{
    const ImportChoices none;
    const std::vector<TableRow>& rows = sheet.table.rows;
    RowReader reader(sheet, rules, none);
    const bool hasBatteries = typeMeant(rules, "battery") != nullptr;
    fit.types += std::ranges::count_if(rows, [&](const TableRow& row) {
        if (row.line || !reader.text(row, Column::Type).isEmpty())
            return !row.line && reader.knownType(row);
        return hasBatteries && wordsFor("battery").hasAny(wordsIn(reader.text(row, Column::Unit)));
    });
    fit.statsAndTracks += reader.profileColumns();

    Glossary glossary(rules, none.types);
    const std::vector<TableRow> start(rows.begin(), rows.begin() + std::min(std::ssize(rows), mostLinesTried));
    fit.isCounted |= !sheet.isList();
    for (const ListEntry& entry : readLineEntries(start, glossary)) {
        const UnitFields& unit = entry.unit;
        fit.types += int{unit.description.type || (unit.isBattery && hasBatteries)};
        fit.statsAndTracks += unit.profile.size();
        fit.isCounted |= unit.hasStrength();
    }
}

} // namespace

const RuleSet& fittingRules(const ArmySheet& sheet, const std::vector<RuleSet>& candidates)
{
    return rulesFittingSheets({&sheet}, candidates);
}

const RuleSet& rulesFittingSheets(const std::vector<const ArmySheet*>& sheets, const std::vector<RuleSet>& candidates)
{
    std::vector<RulesFit> fits(candidates.size());
    for (std::size_t at = 0; at < candidates.size(); ++at) {
        for (const ArmySheet* sheet : sheets)
            addFit(*sheet, candidates[at], fits[at]);
    }
    const bool isCounted = std::ranges::any_of(fits, &RulesFit::isCounted);
    const auto merit = [&](const RuleSet& rules) {
        const RulesFit& fit = fits[&rules - candidates.data()];
        // Types with no strengths make a list for rules that need none.
        const bool needsNoMore = !isCounted && fit.types > 0 && !needsStrength(rules);
        return std::tuple(fit.types, fit.statsAndTracks, needsNoMore);
    };
    return *std::ranges::max_element(candidates, {}, merit);
}

} // namespace battlesheet
