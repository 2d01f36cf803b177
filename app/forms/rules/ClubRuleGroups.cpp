#include "forms/rules/ClubRuleGroups.h"

#include "models/rules/PastedTypes.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/ProfileFields.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/LongTextEdit.h"
#include "widgets/rules/RuleGroup.h"
#include "widgets/rules/RuleListEditor.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

#include <tuple>

namespace battlesheet {

namespace {

using ColumnKind = RuleColumn::Kind;

/// A state, a marker and a trait work alike. Only the sums that the app works out have a column.
QList<RuleColumn> conditionColumns(const RuleDraft& draft, const QList<RuleColumn>& own)
{
    QList<RuleColumn> columns{{"name", local.tr("Name"), ColumnKind::Name}};
    columns += own;
    for (const auto& [feature, key, title] : {std::tuple(Feature::Fire, "modifiers.fire", local.tr("Fire")),
                                              std::tuple(Feature::Melee, "modifiers.melee", local.tr("Melee")),
                                              std::tuple(Feature::Morale, "modifiers.morale", local.tr("Morale"))}) {
        if (hasFeature(draft.rules(), feature))
            columns.append({key, title, ColumnKind::Number, {}, 0});
    }
    columns.append({"cannot", local.tr("Cannot shoot"), ColumnKind::Member, {{"fire", {}}}, QStringList()});
    columns.append({"cannot", local.tr("Cannot attack"), ColumnKind::Member, {{"attack", {}}}, QStringList()});
    columns.append({"description", local.tr("Description"), ColumnKind::Prose, {}, QString("")});
    return columns;
}

Choices troopAnd(const QString& word, const QString& name)
{
    return {{word, name}, {"troop", local.tr("Troop")}};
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
    auto* tracks = new RuleListEditor(
        draft, "tracks", local.tr("Tracks"), local.tr("Name of a new track, such as Hits"), [&draft] {
            return RuleList{"tracks",
                            {{"name", local.tr("Name"), ColumnKind::Name},
                             {"boxes", local.tr("Boxes")},
                             {"destroys", local.tr("Destroys when full"), ColumnKind::Flag, {}, false},
                             {"harm", local.tr("Counts as harm"), ColumnKind::Flag, {}, false},
                             {"recovers", local.tr("Recovers"), ColumnKind::Number, {}, 0},
                             {"overflow",
                              local.tr("Overflows into"),
                              ColumnKind::Choice,
                              Choices{{QString(), "–"}} + choicesOf(draft.rules().tracks),
                              QString(""),
                              {},
                              true},
                             {"values", local.tr("Values, such as 3, 2, 2, 1"), ColumnKind::Texts, {}, QStringList()}}};
        });
    auto* stateGroup = new RuleGroup(draft, local.tr("States"));
    auto* states = new RuleListEditor(
        draft, "states", local.tr("States"), local.tr("Name of a new state, such as Shaken"),
        [&draft, tracks, stateGroup] {
            const QString track =
                tracks->currentRow() < 0 ? QString() : QString("tracks[%1]").arg(tracks->currentRow());
            const QString name = local.shippedName(draft.value(track + ".name").toString().toStdString());
            stateGroup->setTitle(track.isEmpty() ? local.tr("States")
                                                 : local.say("%1: %2", local.tr("States"), name).replace(u'&', "&&"));
            return RuleList{track.isEmpty() ? track : track + ".states",
                            conditionColumns(draft, {{"at", local.tr("At marked boxes"), ColumnKind::Box}})};
        });
    tracks->watchRow([states] { states->follow(); });
    return {(new RuleGroup(draft, local.tr("Tracks")))->list("tracks", tracks), stateGroup->list({}, states)};
}

RuleGroup* markerGroup(RuleDraft& draft)
{
    return listGroup(
        draft, "markers", local.tr("Markers"), local.tr("Name of a new marker, such as Disordered"), [&draft] {
            return conditionColumns(
                draft, {{"on", local.tr("Goes on"), ColumnKind::Choice, troopAnd("unit", local.tr("Unit")), "unit"},
                        {"clears",
                         local.tr("Goes"),
                         ColumnKind::Choice,
                         {{"false", local.tr("by hand")},
                          {"true", local.tr("after its half-bound")},
                          {"bound", local.tr("after the bound")}},
                         "false"},
                        {"group", local.tr("One only of the group"), ColumnKind::Text, {}, QString("")}});
        });
}

RuleGroup* breakGroup(RuleDraft& draft)
{
    return listGroup(draft, "breaks", local.tr("Breaks"), {}, [&draft] {
        Choices causes;
        for (const Track& track : draft.rules().tracks)
            causes += choicesOf(track.states);
        return QList<RuleColumn>{
            {"of", local.tr("What breaks"), ColumnKind::Choice, troopAnd("side", local.tr("Side"))},
            {"percent", local.tr("At per cent"), ColumnKind::Number, {}, 0, "count"},
            {"count", local.tr("Or at a count"), ColumnKind::Number, {}, 0, "percent"},
            {"by",
             local.tr("Of its"),
             ColumnKind::Choice,
             {{"units", local.tr("Units")},
              {"cost", local.tr("Points")},
              {"figures", local.tr("Figures")},
              {"troops", local.tr("Troops")}},
             "units"},
            {"except", local.tr("Types not counted"), ColumnKind::Names, choicesOf(draft.rules().types), QStringList()},
            {"when", local.tr("That are destroyed, or"), ColumnKind::Names, causes + choicesOf(draft.rules().markers),
             QStringList()}};
    });
}

RuleGroup* traitGroup(RuleDraft& draft)
{
    return listGroup(draft, "traits", local.tr("Traits"), local.tr("Name of a new trait, such as Elite"), [&draft] {
        const RuleColumn sets{"sets", local.tr("Sets"), ColumnKind::Number, {}, 0};
        return conditionColumns(draft, hasFeature(draft.rules(), Feature::Sheets) ? QList{sets} : QList<RuleColumn>());
    });
}

RuleGroup* statGroup(RuleDraft& draft)
{
    return listGroup(draft, "stats", local.tr("Stats"), local.tr("Name of a new stat, such as Saving throw"), [] {
        return QList<RuleColumn>{{"name", local.tr("Name"), ColumnKind::Name},
                                 {"of",
                                  local.tr("Belongs to"),
                                  ColumnKind::Choice,
                                  {{"unit", local.tr("Unit")}, {"weapon", local.tr("Weapon")}},
                                  "unit"}};
    });
}

QList<RuleColumn> profileColumns(const RuleDraft& draft)
{
    const RuleSet& rules = draft.rules();
    QList<RuleColumn> columns{{"cost", local.tr("Points"), ColumnKind::Number, {}, 0}};
    for (const ProfileField& field : profileFieldsOf(rules)) {
        const QString key = RuleDraft::keyFor(field.id);
        if (field.kind == ProfileField::Kind::Traits) {
            columns.append({"traits", field.title(), ColumnKind::Names, choicesOf(rules.traits), QStringList()});
        } else if (field.kind == ProfileField::Kind::Stat) {
            columns.append({"stats." + key, field.title(), ColumnKind::Text, {}, QString("")});
        } else if (field.kind == ProfileField::Kind::Counter) {
            columns.append(
                {"counters." + key, field.title(), ColumnKind::Number, {}, field.usualText({}, rules).toInt()});
        } else {
            const QString part = field.state.empty() ? ".boxes" : ".at." + RuleDraft::keyFor(field.state);
            columns.append(
                {.key = "tracks." + key + part, .title = field.title(), .kind = ColumnKind::Field, .field = field});
        }
    }
    return columns;
}

RuleGroup* counterGroup(RuleDraft& draft)
{
    return listGroup(draft, "counters", local.tr("Counters"), local.tr("Name of a new counter, such as Damage"), [] {
        return QList<RuleColumn>{{"name", local.tr("Name"), ColumnKind::Name},
                                 {"on", local.tr("Goes on"), ColumnKind::Choice,
                                  troopAnd("unit", local.tr("Unit")) + Choices{{"side", local.tr("Side")}}, "unit"},
                                 {"start", local.tr("Starts at"), ColumnKind::Number, {}, 0},
                                 {"least", local.tr("Least"), ColumnKind::Number, {}, 0},
                                 {"most", local.tr("Most"), ColumnKind::Number, {}, Counter().most},
                                 {"harm", local.tr("Counts as harm"), ColumnKind::Flag, {}, false},
                                 {"resets", local.tr("Starts afresh each bound"), ColumnKind::Flag, {}, false},
                                 {"scores", local.tr("Scores points"), ColumnKind::Flag, {}, false}};
    });
}

RuleGroup* referenceGroup(RuleDraft& draft)
{
    auto* edit = new LongTextEdit("reference", local.tr("Your own rules text"), [&draft](const QString& text) {
        draft.set("reference", text);
        return true;
    });
    edit->setPlaceholderText(
        local.tr("It goes on the quick reference and the phones. Begin a heading with #, and an item with -."));
    QObject::connect(&draft, &RuleDraft::aboutToBeUsed, edit, &LongTextEdit::finishEditing);
    QObject::connect(&draft, &RuleDraft::opened, edit, &LongTextEdit::forgetTyping);
    QObject::connect(&draft, &RuleDraft::changed, edit,
                     [&draft, edit] { edit->showStored(draft.value("reference").toString()); });
    return (new RuleGroup(draft, edit->accessibleName()))->row({}, edit);
}

QList<RuleGroup*> equipmentGroups(RuleDraft& draft, RuleListEditor* types)
{
    const auto groupOf = [&](const QString& key, const QString& title, const QString& newName,
                             const std::function<QList<RuleColumn>()>& columns) {
        auto* group = new RuleGroup(draft, title);
        auto* list = new RuleListEditor(draft, key, title, newName, [=, &draft] {
            const QString type = QString("types[%1]").arg(std::max(0, types->currentRow()));
            group->setTitle(plainLabel(
                local.say("%1: %2", title, local.shippedName(draft.value(type + ".name").toString().toStdString()))));
            return RuleList{type + u'.' + key,
                            QList<RuleColumn>{{"name", local.tr("Name"), ColumnKind::Name}} + columns()};
        });
        types->watchRow([list] { list->follow(); });
        return group->list({}, list);
    };
    const auto weaponColumns = [&draft] {
        QList<RuleColumn> columns{{"count", local.tr("How many"), ColumnKind::Number, {}, 1}};
        for (const Stat& stat : draft.rules().stats) {
            if (stat.of == StatOwner::Weapon)
                columns.append({"stats." + RuleDraft::keyFor(stat.id),
                                local.shippedName(stat.name),
                                ColumnKind::Text,
                                {},
                                QString("")});
        }
        return columns;
    };
    return {groupOf("weapons", local.tr("Weapons"), local.tr("Name of a new weapon"), weaponColumns),
            groupOf("abilities", local.tr("Abilities"), local.tr("Name of a new ability"), [] {
                return QList<RuleColumn>{{"text", local.tr("Description"), ColumnKind::Prose, {}, QString("")}};
            })};
}

QWidget* typePaster(RuleDraft& draft)
{
    auto* paster = new QWidget;
    QPushButton* paste = pushButton("pasteTypes", local.tr("Paste from a spreadsheet"));
    auto* problem = new StatusNote("pasteProblem");
    auto* line = new QHBoxLayout(paster);
    line->setContentsMargins({});
    line->addWidget(paste, 0, Qt::AlignLeft);
    line->addWidget(problem, 1);
    QObject::connect(paste, &QPushButton::clicked, paster, [&draft, problem] {
        const auto pasted = draft.error() ? failure(*draft.error())
                                          : withPastedTypes(draft.rules(), QGuiApplication::clipboard()->text());
        if (problem->report(pasted))
            draft.replace(*pasted);
    });
    QObject::connect(&draft, &RuleDraft::opened, problem, [problem] { problem->warn({}); });
    return paster;
}

} // namespace battlesheet
