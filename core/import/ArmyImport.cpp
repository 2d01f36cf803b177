#include "import/ArmyImport.h"

#include "import/ArmyBuilder.h"
#include "import/TypeChooser.h"
#include "import/UnitReader.h"
#include "import/builders/Builders.h"
#include "import/lists/Lists.h"
#include "import/tables/ArmyCsv.h"
#include "import/tables/TableReader.h"
#include "rules/Features.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

/// The last stage: makes units of a tree's nodes, and hands each to the builder with the headings above it.
class Importer {
public:
    Importer(const std::vector<const ArmySheet*>& sheets, const RuleSet& rules, const ImportChoices& choices)
        : m_sheets(sheets),
          m_rules(rules),
          m_choices(choices),
          m_glossary(rules, choices.types),
          m_types(m_glossary, choices)
    {
    }

    ImportedArmies run()
    {
        for (m_sheet = 0; m_sheet < m_sheets.size(); ++m_sheet) {
            if (const auto read = readSheet(); !read)
                return {.remarks = {{0, read.error().message(), true}}};
        }
        const QString advice = std::ranges::all_of(m_sheets, &ArmySheet::isList) ? u' ' + howToWriteALine() : QString();
        if (!isBlocked() && m_units == 0)
            m_result.remarks.push_back({0, local.tr("No units were found.") + advice, true});
        const auto isExport = [](const ArmySheet* sheet) { return sheet->layout.isExport(); };
        if (!isBlocked())
            m_result.armies = m_builder.finish(std::ranges::all_of(m_sheets, isExport));
        std::ranges::stable_sort(m_result.lines, {}, [](const LineReading& it) { return std::pair(it.sheet, it.row); });
        m_result.unknownTypes = m_types.unknownTypes();
        std::ranges::stable_sort(m_result.remarks, {}, [](const Remark& it) { return std::pair(it.sheet, it.row); });
        return std::move(m_result);
    }

    /// How many of the units' own types, and then of their stats and tracks, the rules know. Types with no strengths
    /// make a list for rules that need none.
    auto fit()
    {
        m_isTrial = true;
        run();
        return std::tuple{m_typesKnown, m_fieldsKnown, m_typesKnown > 0 && !m_isCounted && !needsStrength(m_rules)};
    }

private:
    const ArmySheet& sheet() const { return *m_sheets[m_sheet]; }
    bool isBlocked() const { return std::ranges::any_of(m_result.remarks, &Remark::blocks); }

    void tell(std::vector<Remark> remarks)
    {
        for (Remark& remark : remarks) {
            // A fault of a whole column is told once.
            if (remark.blocks && std::exchange(m_lastFault, remark.text) == remark.text)
                continue;
            remark.sheet = m_sheet;
            remark.sheetName = m_sheets.size() > 1 ? sheet().table.name : QString();
            m_result.remarks.push_back(std::move(remark));
        }
    }

    /// Fails only past a limit.
    Result<> readSheet()
    {
        RowReader reader(sheet(), m_rules, m_choices);
        const std::vector<Remark> ofLayout = sheet().isList() ? std::vector<Remark>() : reader.checkLayout();
        tell(sheet().remarks);
        tell(ofLayout);
        if (std::ranges::any_of(ofLayout, &Remark::blocks) && !(m_isTrial && sheet().layout.score() > 0))
            return {};
        ListTree tree;
        if (const auto filled = fill(tree, reader); !filled)
            return filled;
        attachDetails(tree, m_glossary);

        const auto isOpen = [](const ListNode& it) { return it.unit.hasOpenNumber && it.is(LineRole::Unit); };
        const bool asks = !m_choices.numbers && std::ranges::any_of(tree, isOpen);
        for (ListNode& node : tree) {
            LineReading reading{m_sheet, node.row, node.role.value(), node.unit.name};
            const bool isFirstOpen = isOpen(node) && !m_result.openNumber;
            if (isFirstOpen && asks)
                node.refuse(local.say("Are numbers such as that in “%1” figures, men, stands or points?",
                                      shortened(node.text)));
            if (const auto read = node.is(LineRole::Unit) ? readUnit(node, reading) : readHeading(node, reading);
                !read && !asks)
                node.refuse(read.error().message());
            tell(std::move(node.remarks));
            if (isFirstOpen)
                m_result.openNumber = reading;
            if (node.row > 0)
                m_result.lines.push_back(std::move(reading));
            if (m_units > limits::units || m_builder.parts() > limits::troops)
                return failure(
                    explain(local, {m_units > limits::units ? Reason::TooManyUnits : Reason::TooManyTroops}));
        }
        return {};
    }

    Result<> fill(ListTree& tree, RowReader& reader)
    {
        if (sheet().built)
            return readBuilderFile(sheet(), m_rules, tree);
        if (sheet().layout.isExport())
            return readArmyCsv(sheet(), reader, tree);
        return readList(sheet(), m_choices.numbers, m_glossary, tree).and_then([&](const TablePlaces& tables) {
            return readTable(sheet(), reader, tables, tree);
        });
    }

    Result<> readHeading(ListNode& node, LineReading& reading)
    {
        if (!node.heads())
            return {};
        const std::vector<HeadingFields> path = pathTo(&node);
        reading.depth = static_cast<int>(path.size()) - 1;
        reading.name = path.back().name;
        reading.commander = path.back().commander;
        reading.arrives = path.back().arrives;
        if (!node.heading.unused.isEmpty())
            node.remark(local.say("It is read as a heading, so “%1” is not used.", shortened(node.heading.unused)));
        return node.isKept ? m_builder.add(path, node.facts.value(), {}) : Result<>();
    }

    /// The side, and the headings from there down to this one.
    std::vector<HeadingFields> pathTo(ListNode* node)
    {
        if (node && !node->is(LineRole::Side)) {
            if (node->heading.key.isEmpty())
                node->heading.key = QString::number(++m_keysGiven);
            std::vector<HeadingFields> path = pathTo(node->parent);
            path.push_back(node->heading);
            return path;
        }
        HeadingFields side = node ? node->heading : HeadingFields();
        if (!side.nameAsSide.isEmpty())
            side = {.name = side.nameAsSide, .arrives = side.arrives};
        if (side.name.isEmpty())
            side.name = (m_sheets.size() > 1 ? sheet().table.name : m_choices.armyName).left(limits::nameLength);
        side.key = nameKey(side.name);
        return {side};
    }

    /// Returns whether it has a strength now, or needs none, or is to be refused for the lack of one.
    bool assumeStrength(ListNode& node)
    {
        UnitFields& unit = node.unit;
        const UnitType* type = unit.description.type;
        if (unit.hasStrength() || !needsStrength(m_rules))
            return true;
        const UnitType* named = m_glossary.senseOf(unit.name.left(limits::nameLength)).type;
        unit.isBattery |= named && named->isBattery();
        if (type ? type->isBattery() : unit.isBattery) {
            unit.counts[Column::Stands] = {"1"};
            node.remark(local.tr("The battery gives no stands, and is read as one."));
        } else if (unit.ifUnnumbered == Unnumbered::OneFigure) {
            unit.counts[Column::Figures] = {"1"};
            node.remark(local.say("“%1” gives no number, and is read as one figure.", shortened(unit.name)));
        } else if (unit.ifUnnumbered == Unnumbered::LeftOut) {
            node.remark(local.say("“%1” gives no stands, figures or men, so it is left out.", shortened(node.text)));
            return false;
        }
        return true;
    }

    Result<> readUnit(ListNode& node, LineReading& reading)
    {
        const UnitFields& unit = node.unit;
        m_typesKnown += int{unit.description.type || (unit.isBattery && typeMeant(m_rules, "battery"))};
        m_isCounted |= unit.hasStrength() || !sheet().isList();
        for (const auto& [field, written] : unit.profile)
            m_fieldsKnown += int{field.kind < ProfileField::Kind::Cost && columnFor(written.title) != Column::Men};
        std::vector<HeadingFields> path = pathTo(node.parent);
        reading.depth = static_cast<int>(path.size());
        const bool isKept = assumeStrength(node);
        for (const auto& [measure, written] : unit.counts) {
            if (isStrength(measure))
                reading.strength[measure] = written.text;
        }
        reading.copies = unit.copies;
        reading.cost = unit.given.cost;
        reading.arrives = unit.arrives;
        reading.type = unit.description.type ? unit.description.type->id : std::string();
        m_units += isKept ? unit.copies : 0;
        if (!isKept || m_units > limits::units || std::ranges::any_of(node.remarks, &Remark::blocks))
            return {};

        for (const QString& remark : node.unitRemarks)
            node.remark(remark);
        if (unit.copies > 1)
            node.remark(local.tr("It is read as %n unit(s), each of this strength.", nullptr, unit.copies));
        if (unit.name.isEmpty() && !std::exchange(m_hasNameless, true))
            node.remark(local.tr("A unit with no name goes by its type."));
        const auto [type, unknown] = m_types.choose(node);
        reading.unknownType = unknown;
        if (!type)
            return {};
        reading.type = type->id;
        keepUnusedMen(*type, node);
        const auto plan = planOf(unit, *type, m_rules, m_choices);
        if (!plan)
            return failure(plan.error());
        reading.unit = *plan;
        reading.cost = plan->profile.cost;

        // Units straight beneath a side's heading make a troop of its name.
        if (path.size() == 1)
            path.push_back(
                {.key = "-", .name = node.parent && node.parent->row > 0 && !node.facts ? path[0].name : QString()});
        return m_builder.add(path, node.facts.value_or(TroopFacts()), std::vector(unit.copies, *plan));
    }

    /// Men that are not turned into figures become a note. A table with stands or figures says so once for its column.
    void keepUnusedMen(const UnitType& type, ListNode& node) const
    {
        auto& counts = node.unit.counts;
        if (!counts.contains(Column::Men))
            return;
        const bool hasRatio = menPerFigure(type, m_rules, m_choices).has_value();
        const bool isNeedless = !hasRatio && !hasFeature(m_rules, Feature::Stands);
        if (isNeedless ||
            (!node.facts && (counts.contains(Column::Figures) || (counts.contains(Column::Stands) && !hasRatio))))
            node.unit.description.notes.append(nameOf(Column::Men) + ": " + counts.extract(Column::Men).mapped().text);
    }

    const std::vector<const ArmySheet*>& m_sheets;
    const RuleSet& m_rules;
    const ImportChoices& m_choices;
    Glossary m_glossary;
    TypeChooser m_types;
    ArmyBuilder m_builder;
    ImportedArmies m_result;

    std::size_t m_sheet = 0;
    QString m_lastFault;
    int m_units = 0;
    int m_keysGiven = 0;
    int m_typesKnown = 0;
    int m_fieldsKnown = 0;
    bool m_isTrial = false;
    bool m_isCounted = false;
    bool m_hasNameless = false;
};

} // namespace

ImportedArmies importSheets(const std::vector<const ArmySheet*>& sheets, const RuleSet& rules,
                            const ImportChoices& choices)
{
    return Importer(sheets, rules, choices).run();
}

const RuleSet& rulesFittingSheets(const std::vector<const ArmySheet*>& sheets, const std::vector<RuleSet>& candidates)
{
    constexpr std::size_t mostRowsTried = 200;
    const ImportChoices choices{.menPerFigure = 20, .numbers = BareMeasure::Figures};
    std::deque<ArmySheet> starts;
    std::vector<const ArmySheet*> tried;
    for (const ArmySheet* sheet : sheets) {
        tried.push_back(&starts.emplace_back(*sheet));
        starts.back().table.rows.resize(
            std::min(sheet->table.rows.size(), sheet->layout.header.value_or(0) + mostRowsTried));
    }
    std::vector<std::tuple<int, int, bool>> fits;
    for (const RuleSet& rules : candidates)
        fits.push_back(Importer(tried, rules, choices).fit());
    return candidates[std::ranges::max_element(fits) - fits.begin()];
}

} // namespace battlesheet
