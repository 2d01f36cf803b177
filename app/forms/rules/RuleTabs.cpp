#include "forms/rules/RuleTabs.h"

#include "analysis/Measures.h"
#include "formats/RuleSetJson.h"
#include "forms/rules/ClubRuleGroups.h"
#include "forms/rules/ProcedureEditor.h"
#include "text/Language.h"
#include "text/StoredWords.h"
#include "widgets/common/FormParts.h"
#include "widgets/rules/OptionsForm.h"
#include "widgets/rules/PathFields.h"
#include "widgets/rules/RuleGroup.h"
#include "widgets/rules/RuleListEditor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollArea>

#include <algorithm>

namespace battlesheet {
namespace {

using Kind = RuleColumn::Kind;
using Columns = QList<QList<RuleGroup*>>;

RuleGroup* group(RuleDraft& draft, const QString& title, const QStringList& systems = {})
{
    return new RuleGroup(draft, title, systems);
}

RuleColumn nameColumn()
{
    return {"name", local.tr("Name"), Kind::Name};
}

RuleColumn armColumn()
{
    return {"arm",
            local.tr("Arm"),
            Kind::Choice,
            {{wordFor(Arm::Infantry), local.tr("Infantry")},
             {wordFor(Arm::Cavalry), local.tr("Cavalry")},
             {wordFor(Arm::Artillery), local.tr("Artillery")}}};
}

Columns generalPage(RuleDraft& draft)
{
    auto* options = new OptionsForm(1);
    QSpinBox* rows = spinBox("rows", 1, limits::rows);
    rows->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QObject::connect(options, &OptionsForm::edited, &draft,
                     [&draft, options] { draft.set("options", toJson(options->options())); });
    QObject::connect(rows, &QSpinBox::valueChanged, &draft, &RuleDraft::setRows);
    QObject::connect(&draft, &RuleDraft::changed, options, [&draft, options, rows] {
        RuleSet rules = draft.rules();
        rules.options = fromJson<Options>(draft.value("options")).value_or(rules.options);
        options->setRules(rules);
        const QSignalBlocker quiet(rows);
        rows->setValue(static_cast<int>(draft.value("sheet.bands").toArray().size()));
    });

    return {{group(draft, local.tr("Rule set"))
                 ->text(local.tr("Name"), "name", limits::nameLength)
                 ->text(local.tr("Description"), "description", limits::noteLength)
                 ->row(local.tr("Turns"),
                       PathFields(draft).choice("turns", local.tr("Turns"),
                                                {{"alternate", local.tr("Each side has its half-bound")},
                                                 {"together", local.tr("Both sides act throughout a bound")}},
                                                "alternate")),
             group(draft, local.tr("Sheet"), {"sheet"})
                 ->number(local.tr("Sets"), "sheet.sets")
                 ->row(local.tr("Rows"), rows)
                 ->numbers(local.tr("Rows start at"), "sheet.bands", limits::rows),
             group(draft, local.tr("Options"))->row({}, options)},
            {group(draft, local.tr("Systems played"))
                 ->system(local.tr("Pyramid sheets"), "sheet")
                 ->system(local.tr("Officers and control"), "officers")
                 ->system(local.tr("Morale"), "morale")
                 ->system(local.tr("Loss Number"), "lossNumber")
                 ->system(local.tr("Fire"), "fire")
                 ->system(local.tr("Melee"), "melee")
                 ->system(local.tr("Winner of a melee"), "meleeWinner")
                 ->system(local.tr("Artillery"), "artillery")
                 ->system(local.tr("Volleys"), "volleys")}};
}

RuleListEditor* typeList(RuleDraft& draft)
{
    QList<RuleColumn> columns{nameColumn(),
                              armColumn(),
                              {"combatValue", local.tr("Combat Value")},
                              {"heavy", local.tr("Heavy"), Kind::Flag},
                              {"evades", local.tr("Evades"), Kind::Flag},
                              {"move", local.tr("Move")},
                              {"figuresPerStand", local.tr("Figures a stand")}};
    int index = 0;
    for (const QString targetClass : wordsOf(TargetClass{}))
        columns.append({QString("ballDice[%1]").arg(index++), local.say("Dice, %1", targetClass)});
    return new RuleListEditor(
        draft, "types", local.tr("Unit types"), local.tr("Name of a new type, which starts as the selected one"),
        [&draft, columns] {
            // Where only tracks and markers are kept, a type has none of the systems' numbers.
            const bool hasSystems = lossUnitOf(draft.rules()) != LossUnit::Units || draft.rules().plays != Systems();
            return RuleList{"types", (hasSystems ? columns : columns.first(2)) + profileColumns(draft)};
        });
}

Columns factorsPage(RuleDraft& draft)
{
    return {
        {group(draft, local.tr("Officers and control"), {"officers"})
             ->number(local.tr("Officers for each troop"), "officers.perTroop")
             ->number(local.tr("Base level"), "officers.controlBase")
             ->number(local.tr("For each Officer"), "officers.controlPerOfficer")
             ->number(local.tr("Move after a failed test"), "officers.failedMove"),
         group(draft, local.tr("Morale"), {"morale"})
             ->number(local.tr("Base level"), "morale.base")
             ->number(local.tr("For each standing Set"), "morale.perSet")
             ->number(local.tr("For each Officer"), "morale.perOfficer")},
        {group(draft, local.tr("Melee"), {"melee"})
             ->number(local.tr("For each stand"), "melee.perStand")
             ->number(local.tr("For each Officer"), "melee.perOfficer")
             ->number(local.tr("For support"), "melee.support")
             ->number(local.tr("Range of support"), "melee.supportRange")
             ->number(local.tr("Second bite above"), "melee.biteAbove")
             ->number(local.tr("Evading: one hit up to"), "melee.evadeOneHitUpTo"),
         group(draft, local.tr("Winner of a melee"), {"meleeWinner"})
             ->number(local.tr("For each stand"), "melee.scorePerStand")
             ->number(local.tr("For each enemy Set lost"), "melee.scorePerSetLost")},
        {group(draft, local.tr("Fire, for each stand"), {"fire"})
             ->number(local.tr("Control passed"), "fire.passed")
             ->number(local.tr("Control failed"), "fire.failed"),
         group(draft, local.tr("Loss Number"), {"lossNumber"})
             ->number(local.tr("Extra for a heavy stand"), "victory.heavyBonus")
             ->number(local.tr("Per cent of T"), "victory.lossPercent"),
         group(draft, local.tr("Volleys"), {"volleys"})->number(local.tr("Ranks counted"), "volleys.countedRanks")}};
}

Columns artilleryPage(RuleDraft& draft)
{
    return {{group(draft, local.tr("Artillery"), {"artillery"})
                 ->numbers(local.tr("Faces of the die"), "artillery.faces", 6)
                 ->numbers(local.tr("Maximum for A, B, C"), "artillery.maximum", 3)
                 ->number(local.tr("Canister: dice fewer"), "artillery.canisterFewerDice")
                 ->number(local.tr("Canister: maximum times"), "artillery.canisterMultiplier")
                 ->number(local.tr("Divide the range by"), "artillery.rangeDivisor")
                 ->number(local.tr("Divide the casualties by"), "artillery.casualtyDivisor")
                 ->number(local.tr("Yards to a table unit"), "artillery.yardsPerUnit")
                 ->number(local.tr("Men a figure"), "artillery.menPerFigure")
                 ->note(local.tr("Each battery's dice for ball are with the unit types."))}};
}

Columns posturesPage(RuleDraft& draft)
{
    Choices classes;
    for (const QString word : wordsOf(TargetClass{}))
        classes.append({word, word});
    return {{group(draft, local.tr("Postures"), {"artillery"})
                 ->list("artillery.postures", local.tr("Name"),
                        {nameColumn(),
                         {"class", local.tr("Target class"), Kind::Choice, classes},
                         armColumn(),
                         {"canisterOnly", local.tr("Canister only"), Kind::Flag}})}};
}

Columns modifiersPage(RuleDraft& draft)
{
    return {
        {group(draft, local.tr("Named modifiers"), {"fire", "melee"})
             ->list("modifiers", local.tr("Name"),
                    {nameColumn(),
                     {"value", local.tr("Modifier")},
                     {"for",
                      local.tr("Offered for"),
                      Kind::Choice,
                      {{"both", local.tr("Fire and melee")}, {"fire", local.tr("Fire")}, {"melee", local.tr("Melee")}},
                      "both"}})},
        {group(draft, local.tr("Named percentages"), {"volleys"})
             ->list("volleys.percentages", local.tr("Name"),
                    {nameColumn(), {"percent", local.tr("Percentage"), Kind::Percentage}})}};
}

} // namespace

RuleTabs::RuleTabs(RuleDraft& draft, QWidget* parent) : QTabWidget(parent), m_draft(draft)
{
    setObjectName("ruleTabs");
    addPage(local.tr("General"), generalPage(draft));
    addTypes();
    const std::array ofSystems{
        addPage(local.tr("Factors"), factorsPage(draft)), addPage(local.tr("Artillery"), artilleryPage(draft)),
        addPage(local.tr("Postures"), posturesPage(draft)), addPage(local.tr("Modifiers"), modifiersPage(draft))};
    addPage(local.tr("Tracks"), {trackGroups(draft)});
    addPage(local.tr("Counters"), {{counterGroup(draft)}});
    addPage(local.tr("Markers and breaks"), {{markerGroup(draft), breakGroup(draft)}});
    addPage(local.tr("Traits and stats"), {{traitGroup(draft), statGroup(draft)}});
    addProcedures();
    addPage(local.tr("Reference"), {{referenceGroup(draft)}});
    connect(&draft, &RuleDraft::changed, this, [this, ofSystems] {
        for (const int tab : ofSystems) {
            if (const bool isOfUse = m_draft.rules().plays != Systems() || tabText(tab).startsWith(u'⚠');
                isOfUse != isTabVisible(tab))
                setTabVisible(tab, isOfUse);
        }
    });
}

void RuleTabs::addTypes()
{
    RuleListEditor* types = typeList(m_draft);
    addPage(local.tr("Unit types"),
            {{group(m_draft, local.tr("Unit types"))->list("types", types)->row({}, typePaster(m_draft))}},
            equipmentGroups(m_draft, types));
}

void RuleTabs::addProcedures()
{
    auto* editor = new ProcedureEditor(m_draft);
    const int tab = addTab(editor, local.tr("Procedures"));
    connect(editor, &ProcedureEditor::oddsWanted, this, &RuleTabs::oddsWanted);
    connect(&m_draft, &RuleDraft::changed, this, [this, tab] {
        setTabText(tab, (m_draft.error() && m_draft.error()->place.startsWith("procedures") ? "⚠ " : "") +
                            local.tr("Procedures"));
    });
}

int RuleTabs::addPage(const QString& title, const QList<QList<RuleGroup*>>& columns, const QList<RuleGroup*>& foot)
{
    auto* page = new QWidget;
    auto* across = new QHBoxLayout;
    auto* beneath = new QHBoxLayout;
    auto* whole = new QVBoxLayout(page);
    whole->addLayout(across, 1);
    whole->addLayout(beneath);
    for (RuleGroup* each : foot) {
        each->setMaximumHeight(each->minimumSizeHint().height());
        beneath->addWidget(each);
    }
    QList<RuleGroup*> all;
    for (const QList<RuleGroup*>& groups : columns) {
        all += groups;
        auto* down = new QVBoxLayout;
        for (RuleGroup* each : groups)
            down->addWidget(each);
        across->addLayout(down);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    const int tab = addTab(scroller, title);
    connect(&m_draft, &RuleDraft::changed, this, [=, this] {
        const bool atFault = std::ranges::any_of(all, &RuleGroup::showsError);
        setTabText(tab, (atFault ? "⚠ " : "") + title);
    });
    return tab;
}

} // namespace battlesheet
