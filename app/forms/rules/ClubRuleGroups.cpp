#include "forms/rules/ClubRuleGroups.h"

#include "rules/Features.h"
#include "text/ProfileFields.h"
#include "text/Tr.h"
#include "widgets/rules/RuleGroup.h"
#include "widgets/rules/RuleListEditor.h"

#include <tuple>

namespace battlesheet {

namespace {

using ColumnKind = RuleColumn::Kind;

template <class Item>
Choices choicesOf(const std::vector<Item>& items)
{
    Choices choices;
    for (const Item& item : items)
        choices.append({display(item.id), localName(item.name)});
    return choices;
}

/// A state, a marker and a trait work alike. Only the sums that the app works out have a column.
QList<RuleColumn> conditionColumns(const RuleDraft& draft, const QList<RuleColumn>& own)
{
    QList<RuleColumn> columns{{"name", Tr::tr("Name"), ColumnKind::Name}};
    columns += own;
    for (const auto& [feature, key, title] : {std::tuple(Feature::Fire, "modifiers.fire", Tr::tr("Fire")),
                                              std::tuple(Feature::Melee, "modifiers.melee", Tr::tr("Melee")),
                                              std::tuple(Feature::Morale, "modifiers.morale", Tr::tr("Morale"))}) {
        if (hasFeature(draft.rules(), feature))
            columns.append({key, title, ColumnKind::Number, {}, 0});
    }
    columns.append({"cannot", Tr::tr("Cannot shoot"), ColumnKind::Member, {{"fire", {}}}, QStringList()});
    columns.append({"cannot", Tr::tr("Cannot attack"), ColumnKind::Member, {{"attack", {}}}, QStringList()});
    return columns;
}

Choices troopAnd(const QString& word, const QString& name)
{
    return {{word, name}, {"troop", Tr::tr("Troop")}};
}

RuleGroup* listGroup(RuleDraft& draft, const QString& path, const QString& title, const QString& newName,
                     const std::function<QList<RuleColumn>()>& columns)
{
    return (new RuleGroup(draft, title))->list(path, newName, RuleListSource([=] {
                                                   return RuleList{path, columns()};
                                               }));
}

} // namespace

QList<RuleGroup*> trackGroups(RuleDraft& draft)
{
    auto* tracks =
        new RuleListEditor(draft, "tracks", Tr::tr("Tracks"), Tr::tr("Name of a new track, such as Hits"), [&draft] {
            return RuleList{"tracks",
                            {{"name", Tr::tr("Name"), ColumnKind::Name},
                             {"boxes", Tr::tr("Boxes")},
                             {"destroys", Tr::tr("Destroys when full"), ColumnKind::Flag, {}, false},
                             {"recovers", Tr::tr("Recovers"), ColumnKind::Number, {}, 0},
                             {"overflow", Tr::tr("Overflows into"), ColumnKind::Choice,
                              Choices{{QString(), "–"}} + choicesOf(draft.rules().tracks), QString("")},
                             {"values", Tr::tr("Values, such as 3, 2, 2, 1"), ColumnKind::Texts, {}, QStringList()}}};
        });
    auto* stateGroup = new RuleGroup(draft, Tr::tr("States"));
    auto* states = new RuleListEditor(
        draft, "states", Tr::tr("States"), Tr::tr("Name of a new state, such as Shaken"), [&draft, tracks, stateGroup] {
            const QString track =
                tracks->currentRow() < 0 ? QString() : QString("tracks[%1]").arg(tracks->currentRow());
            const QString name = localName(draft.value(track + ".name").toString().toStdString());
            stateGroup->setTitle(track.isEmpty() ? Tr::tr("States")
                                                 : fill(Tr::tr("%1: %2"), Tr::tr("States"), name).replace(u'&', "&&"));
            return RuleList{track.isEmpty() ? track : track + ".states",
                            conditionColumns(draft, {{"at", Tr::tr("At marked boxes")}})};
        });
    tracks->watchRow([states] { states->follow(); });
    return {(new RuleGroup(draft, Tr::tr("Tracks")))->list("tracks", tracks), stateGroup->list({}, states)};
}

RuleGroup* markerGroup(RuleDraft& draft)
{
    return listGroup(draft, "markers", Tr::tr("Markers"), Tr::tr("Name of a new marker, such as Disordered"), [&draft] {
        return conditionColumns(
            draft, {{"on", Tr::tr("Goes on"), ColumnKind::Choice, troopAnd("unit", Tr::tr("Unit")), "unit"},
                    {"clears", Tr::tr("Clears after its half-bound"), ColumnKind::Flag, {}, false}});
    });
}

RuleGroup* breakGroup(RuleDraft& draft)
{
    return listGroup(draft, "breaks", Tr::tr("Breaks"), {}, [&draft] {
        Choices causes;
        for (const Track& track : draft.rules().tracks)
            causes += choicesOf(track.states);
        return QList<RuleColumn>{{"of", Tr::tr("What breaks"), ColumnKind::Choice, troopAnd("side", Tr::tr("Side"))},
                                 {"percent", Tr::tr("Per cent of its units")},
                                 {"when", Tr::tr("That are destroyed, or"), ColumnKind::Names,
                                  causes + choicesOf(draft.rules().markers), QStringList()}};
    });
}

RuleGroup* traitGroup(RuleDraft& draft)
{
    return listGroup(draft, "traits", Tr::tr("Traits"), Tr::tr("Name of a new trait, such as Elite"), [&draft] {
        const RuleColumn sets{"sets", Tr::tr("Sets"), ColumnKind::Number, {}, 0};
        return conditionColumns(draft, hasFeature(draft.rules(), Feature::Sheets) ? QList{sets} : QList<RuleColumn>());
    });
}

RuleGroup* statGroup(RuleDraft& draft)
{
    return listGroup(draft, "stats", Tr::tr("Stats"), Tr::tr("Name of a new stat, such as Saving throw"),
                     [] { return QList<RuleColumn>{{"name", Tr::tr("Name"), ColumnKind::Name}}; });
}

QList<RuleColumn> profileColumns(const RuleDraft& draft)
{
    const RuleSet& rules = draft.rules();
    QList<RuleColumn> columns;
    for (const ProfileField& field : profileFieldsOf(rules)) {
        const QString key = RuleDraft::keyFor(field.id);
        if (field.kind == ProfileField::Kind::Traits) {
            columns.append({"traits", field.title(), ColumnKind::Names, choicesOf(rules.traits), QStringList()});
        } else if (field.kind == ProfileField::Kind::Stat) {
            columns.append({"stats." + key, field.title(), ColumnKind::Text, {}, QString("")});
        } else {
            const QString part = field.state.empty() ? ".boxes" : ".at." + RuleDraft::keyFor(field.state);
            columns.append(
                {"tracks." + key + part, field.title(), ColumnKind::Number, {}, field.usualText({}, rules).toInt()});
        }
    }
    return columns;
}

} // namespace battlesheet
