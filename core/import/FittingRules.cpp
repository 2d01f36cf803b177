#include "import/ArmyImport.h"
#include "import/RowReader.h"

#include <algorithm>

namespace battlesheet {

const RuleSet& fittingRules(const ArmySheet& sheet, const std::vector<RuleSet>& candidates)
{
    const ImportChoices none;
    const auto typesKnown = [&](const RuleSet& rules) {
        RowReader reader(sheet, rules, none);
        return std::ranges::count_if(sheet.table.rows, [&](const TableRow& row) {
            return !reader.text(row, Column::Type).isEmpty() && reader.knownType(row);
        });
    };
    std::vector<std::ptrdiff_t> known(candidates.size());
    std::ranges::transform(candidates, known.begin(), typesKnown);
    return candidates.at(std::ranges::max_element(known) - known.begin());
}

} // namespace battlesheet
