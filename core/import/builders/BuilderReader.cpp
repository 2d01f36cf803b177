#include "import/builders/Builders.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <numeric>
#include <ranges>

namespace battlesheet {
namespace {

const std::string woundsId = "wounds";
const std::string modelsId = "models";
const std::string builtTypeId = "unit";

std::string cutTo(const QString& text, qsizetype longest)
{
    const QString start = tidied(text).left(longest);
    const bool halvesALetter = start.size() == longest && start.back().isHighSurrogate();
    return start.chopped(halvesALetter ? 1 : 0).trimmed().toStdString();
}

const Stat* statNamed(const RuleSet& rules, StatOwner owner, const QString& name)
{
    const auto found = std::ranges::find_if(rules.stats, [&](const Stat& it) {
        return it.of == owner && display(it.name).compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == rules.stats.end() ? nullptr : &*found;
}

void addStats(const NamedValues& values, StatOwner owner, RuleSet& rules)
{
    // A new stat goes before the next that is known, so that every kind of weapon keeps the order of its columns.
    auto place = std::ssize(rules.stats);
    for (const auto& [name, value] : values | std::views::reverse) {
        const Stat* known = statNamed(rules, owner, name);
        place = known ? known - rules.stats.data() : place;
        if (name.size() > limits::nameLength || known || std::ssize(rules.stats) == limits::stats)
            continue;
        // A formula must be able to name it.
        const QString word = wordsIn(name).join(u'-');
        const QString stem =
            word.isEmpty() || !word.front().isLetter() ? QString("stat" + word.left(20)) : word.left(40);
        std::string id = stem.toStdString();
        for (int number = 2; findStat(rules, owner, id) || (owner == StatOwner::Unit && id == woundsId); ++number)
            id = (stem + u'-' + QString::number(number)).toStdString();
        rules.stats.insert(rules.stats.begin() + place, {id, name.toStdString(), owner});
    }
}

void addAbility(const QString& name, const QString& text, Profile& profile)
{
    const Ability ability{cutTo(name, limits::nameLength), cutTo(text, limits::noteLength)};
    if (!ability.name.empty() && std::ssize(profile.abilities) < limits::abilities &&
        std::ranges::count(profile.abilities, ability) == 0)
        profile.abilities.push_back(ability);
}

/// A value too long for a column, or with no stat in these rules, goes into an ability called `name`.
std::map<std::string, std::string> statsOf(const NamedValues& values, StatOwner owner, const QString& name,
                                           const RuleSet& rules, Profile& profile)
{
    constexpr qsizetype longestInColumn = 70;
    std::map<std::string, std::string> stats;
    QStringList rest;
    for (const auto& [heading, written] : values) {
        const QString value = tidied(written);
        if (const Stat* stat = statNamed(rules, owner, heading);
            stat && value.size() <= longestInColumn && !value.isEmpty())
            stats[stat->id] = value.simplified().toStdString();
        else if (!value.isEmpty())
            rest << (stat ? value : heading + u' ' + value);
    }
    if (!rest.isEmpty())
        addAbility(name, rest.join(" · "), profile);
    return stats;
}

Profile profileOf(const BuiltUnit& unit, const RuleSet& rules, ListNode& node)
{
    Profile profile{.cost = unit.cost};
    profile.stats = statsOf(unit.stats, StatOwner::Unit, unit.name, rules, profile);
    for (const BuiltWeapon& weapon : unit.weapons) {
        auto& weapons = profile.weapons ? *profile.weapons : profile.weapons.emplace();
        auto stats = statsOf(weapon.stats, StatOwner::Weapon, weapon.name, rules, profile);
        if (std::ssize(weapons) < limits::weapons)
            weapons.push_back(
                {cutTo(weapon.name, limits::nameLength), std::min(weapon.count, limits::figures), std::move(stats)});
    }
    for (const auto& [name, text] : unit.abilities)
        addAbility(name, text, profile);
    if (std::ssize(unit.weapons) > limits::weapons || std::ssize(profile.abilities) == limits::abilities)
        node.remark(
            local.say("Only its first %1 weapons and %2 abilities are kept.", limits::weapons, limits::abilities));

    const bool hasWounds = findById(rules.tracks, woundsId) != nullptr;
    if (!hasWounds && !findById(rules.tracks, modelsId))
        return profile;
    std::vector<int> groups = hasWounds ? unit.wounds : std::vector<int>();
    if (std::reduce(groups.begin(), groups.end(), qint64{0}) > limits::trackBoxes || unit.models > limits::trackBoxes) {
        node.remark(local.say("It has more than %1 wounds, so a box stands for a model.", limits::trackBoxes));
        groups.clear();
    }
    const int boxes =
        groups.empty() ? std::min(unit.models, limits::trackBoxes) : std::reduce(groups.begin(), groups.end());
    profile.tracks[hasWounds ? woundsId : modelsId] = {.boxes = boxes,
                                                       .groups = groups.size() > 1 ? groups : std::vector<int>()};
    return profile;
}

} // namespace

std::string idOfGame(const BuilderFile& file)
{
    const QString id = wordsIn(file.game).join(u'-').left(limits::nameLength / 2);
    return id.isEmpty() ? "builder" : "game-" + id.toStdString();
}

RuleSet rulesForGameOf(const BuilderFile& file, const RuleSet* base)
{
    RuleSet rules = base ? *base : RuleSet{.id = idOfGame(file)};
    if (!base) {
        rules.name = cutTo(file.game.isEmpty() ? local.tr("Club rules") : file.game, limits::nameLength);
        rules.description = local.tr("Made from an army builder’s file.").toStdString();
        rules.types = {{.id = builtTypeId, .name = local.tr("Unit").toStdString(), .figuresPerStand = 1}};
        if (std::ranges::any_of(file.units, [](const BuiltUnit& it) { return !it.wounds.empty(); })) {
            rules.tracks = {{.id = woundsId, .name = local.tr("Wounds").toStdString(), .boxes = 1, .destroys = true}};
        } else {
            // The players know what the file does not, and count a large model's wounds until they cross it off.
            rules.tracks = {{.id = modelsId, .name = local.tr("Models").toStdString(), .boxes = 1, .destroys = true}};
            rules.counters = {{.id = woundsId, .name = local.tr("Wounds").toStdString()}};
        }
    }
    for (const BuiltUnit& unit : file.units)
        addStats(unit.stats, StatOwner::Unit, rules);
    for (const BuiltUnit& unit : file.units) {
        for (const BuiltWeapon& weapon : unit.weapons)
            addStats(weapon.stats, StatOwner::Weapon, rules);
    }
    return rules;
}

Result<ArmySheet> sheetOfBuilderFile(BuilderFile file)
{
    if (std::ssize(file.units) > limits::units)
        return failure(explain(local, {Reason::TooManyUnits}));
    if (file.units.empty())
        return failure(local.tr("No units were found."));
    // Each troop's units come together, in the order in which the troops first appear.
    QHash<QString, qsizetype> places;
    for (const BuiltUnit& unit : file.units)
        places.insert(unit.troop, places.value(unit.troop, places.size()));
    std::ranges::stable_sort(file.units, {}, [&](const BuiltUnit& it) { return places.value(it.troop); });

    ArmySheet sheet{.layout = {.columns = {Column::Unused}}};
    std::vector<TableRow>& rows = sheet.table.rows;
    const auto addLine = [&](const QString& text, int indent) {
        rows.push_back(
            {static_cast<int>(rows.size()) + 1, {text}, LineStyle{.indent = indent, .isHeading = indent < 2}});
    };
    addLine(file.army, 0);
    for (const BuiltUnit& unit : file.units) {
        if (&unit == file.units.data() || unit.troop != (&unit - 1)->troop)
            addLine(unit.troop, 1);
        addLine(dotted({unit.name, unit.cost ? local.tr("%n point(s)", nullptr, *unit.cost) : QString()}), 2);
    }
    for (const QString& remark : file.remarks)
        sheet.remarks.push_back({0, remark});
    sheet.built = std::make_shared<const BuilderFile>(std::move(file));
    return sheet;
}

Result<> readBuilderFile(const ArmySheet& sheet, const RuleSet& rules, ListTree& tree)
{
    ListNode* side = nullptr;
    ListNode* troop = nullptr;
    auto built = sheet.built->units.begin();
    for (const TableRow& row : sheet.table.rows) {
        ListNode& node = tree.emplace_back(ListNode{.row = row.number, .text = row.cell(0)});
        node.role = std::array{LineRole::Side, LineRole::Heading, LineRole::Unit}.at(row.line->indent);
        node.heading.name = node.unit.name =
            display(cutTo(node.is(LineRole::Unit) ? built->name : node.text, limits::nameLength));
        if (node.is(LineRole::Unit)) {
            node.unit.counts[Column::Figures] = {QString::number(built->models), nameOf(Column::Figures)};
            node.unit.description.type = findById(rules.types, builtTypeId);
            node.unit.notes.text = display(cutTo(built->options.join(", "), limits::noteLength));
            node.unit.given = profileOf(*built++, rules, node);
        }
        node.correct(sheet.correctionOf(row.number), rules);
        node.parent = node.is(LineRole::Unit) ? troop : node.is(LineRole::Heading) ? side : nullptr;
        side = node.is(LineRole::Side) ? &node : side;
        troop = node.heads() ? &node : troop;
    }
    return {};
}

} // namespace battlesheet
