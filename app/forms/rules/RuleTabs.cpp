#include "forms/rules/RuleTabs.h"

#include "analysis/Measures.h"
#include "formats/RuleSetJson.h"
#include "forms/rules/ClubRuleGroups.h"
#include "text/StoredWords.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"
#include "widgets/rules/OptionsForm.h"
#include "widgets/rules/RuleGroup.h"

#include <QBoxLayout>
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
    return {"name", Tr::tr("Name"), Kind::Name};
}

RuleColumn armColumn()
{
    return {"arm",
            Tr::tr("Arm"),
            Kind::Choice,
            {{wordFor(Arm::Infantry), Tr::tr("Infantry")},
             {wordFor(Arm::Cavalry), Tr::tr("Cavalry")},
             {wordFor(Arm::Artillery), Tr::tr("Artillery")}}};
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

    return {{group(draft, Tr::tr("Rule set"))
                 ->text(Tr::tr("Name"), "name", limits::nameLength)
                 ->text(Tr::tr("Description"), "description", limits::noteLength),
             group(draft, Tr::tr("Sheet"), {"sheet"})
                 ->number(Tr::tr("Sets"), "sheet.sets")
                 ->row(Tr::tr("Rows"), rows)
                 ->numbers(Tr::tr("Rows start at"), "sheet.bands", limits::rows),
             group(draft, Tr::tr("Options"))->row({}, options)},
            {group(draft, Tr::tr("Systems played"))
                 ->system(Tr::tr("Pyramid sheets"), "sheet")
                 ->system(Tr::tr("Officers and control"), "officers")
                 ->system(Tr::tr("Morale"), "morale")
                 ->system(Tr::tr("Loss Number"), "lossNumber")
                 ->system(Tr::tr("Fire"), "fire")
                 ->system(Tr::tr("Melee"), "melee")
                 ->system(Tr::tr("Winner of a melee"), "meleeWinner")
                 ->system(Tr::tr("Artillery"), "artillery")
                 ->system(Tr::tr("Volleys"), "volleys")}};
}

Columns typesPage(RuleDraft& draft)
{
    QList<RuleColumn> columns{nameColumn(),
                              armColumn(),
                              {"combatValue", Tr::tr("Combat Value")},
                              {"heavy", Tr::tr("Heavy"), Kind::Flag},
                              {"evades", Tr::tr("Evades"), Kind::Flag},
                              {"move", Tr::tr("Move")},
                              {"figuresPerStand", Tr::tr("Figures a stand")}};
    int index = 0;
    for (const QString targetClass : wordsOf(TargetClass{}))
        columns.append({QString("ballDice[%1]").arg(index++), fill(Tr::tr("Dice, %1"), targetClass)});
    return {{group(draft, Tr::tr("Unit types"))
                 ->list("types", Tr::tr("Name of a new type, which starts as the selected one"),
                        RuleListSource([&draft, columns] {
                            // Where only tracks and markers are kept, a type has none of the systems' numbers.
                            const bool hasSystems =
                                lossUnitOf(draft.rules()) != LossUnit::Units || draft.rules().plays != Systems();
                            return RuleList{"types", (hasSystems ? columns : columns.first(1)) + profileColumns(draft)};
                        }))}};
}

Columns factorsPage(RuleDraft& draft)
{
    return {{group(draft, Tr::tr("Officers and control"), {"officers"})
                 ->number(Tr::tr("Officers for each troop"), "officers.perTroop")
                 ->number(Tr::tr("Base level"), "officers.controlBase")
                 ->number(Tr::tr("For each Officer"), "officers.controlPerOfficer")
                 ->number(Tr::tr("Move after a failed test"), "officers.failedMove"),
             group(draft, Tr::tr("Morale"), {"morale"})
                 ->number(Tr::tr("Base level"), "morale.base")
                 ->number(Tr::tr("For each standing Set"), "morale.perSet")
                 ->number(Tr::tr("For each Officer"), "morale.perOfficer")},
            {group(draft, Tr::tr("Melee"), {"melee"})
                 ->number(Tr::tr("For each stand"), "melee.perStand")
                 ->number(Tr::tr("For each Officer"), "melee.perOfficer")
                 ->number(Tr::tr("For support"), "melee.support")
                 ->number(Tr::tr("Range of support"), "melee.supportRange")
                 ->number(Tr::tr("Second bite above"), "melee.biteAbove")
                 ->number(Tr::tr("Evading: one hit up to"), "melee.evadeOneHitUpTo"),
             group(draft, Tr::tr("Winner of a melee"), {"meleeWinner"})
                 ->number(Tr::tr("For each stand"), "melee.scorePerStand")
                 ->number(Tr::tr("For each enemy Set lost"), "melee.scorePerSetLost")},
            {group(draft, Tr::tr("Fire, for each stand"), {"fire"})
                 ->number(Tr::tr("Control passed"), "fire.passed")
                 ->number(Tr::tr("Control failed"), "fire.failed"),
             group(draft, Tr::tr("Loss Number"), {"lossNumber"})
                 ->number(Tr::tr("Extra for a heavy stand"), "victory.heavyBonus")
                 ->number(Tr::tr("Per cent of T"), "victory.lossPercent"),
             group(draft, Tr::tr("Volleys"), {"volleys"})->number(Tr::tr("Ranks counted"), "volleys.countedRanks")}};
}

Columns artilleryPage(RuleDraft& draft)
{
    return {{group(draft, Tr::tr("Artillery"), {"artillery"})
                 ->numbers(Tr::tr("Faces of the die"), "artillery.faces", 6)
                 ->numbers(Tr::tr("Maximum for A, B, C"), "artillery.maximum", 3)
                 ->number(Tr::tr("Canister: dice fewer"), "artillery.canisterFewerDice")
                 ->number(Tr::tr("Canister: maximum times"), "artillery.canisterMultiplier")
                 ->number(Tr::tr("Divide the range by"), "artillery.rangeDivisor")
                 ->number(Tr::tr("Divide the casualties by"), "artillery.casualtyDivisor")
                 ->number(Tr::tr("Yards to a table unit"), "artillery.yardsPerUnit")
                 ->number(Tr::tr("Men a figure"), "artillery.menPerFigure")
                 ->note(Tr::tr("Each battery's dice for ball are with the unit types."))}};
}

Columns posturesPage(RuleDraft& draft)
{
    Choices classes;
    for (const QString word : wordsOf(TargetClass{}))
        classes.append({word, word});
    return {{group(draft, Tr::tr("Postures"), {"artillery"})
                 ->list("artillery.postures", Tr::tr("Name"),
                        {nameColumn(),
                         {"class", Tr::tr("Target class"), Kind::Choice, classes},
                         armColumn(),
                         {"canisterOnly", Tr::tr("Canister only"), Kind::Flag}})}};
}

Columns modifiersPage(RuleDraft& draft)
{
    return {{group(draft, Tr::tr("Named modifiers"), {"fire", "melee"})
                 ->list("modifiers", Tr::tr("Name"),
                        {nameColumn(),
                         {"value", Tr::tr("Modifier")},
                         {"for",
                          Tr::tr("Offered for"),
                          Kind::Choice,
                          {{"both", Tr::tr("Fire and melee")}, {"fire", Tr::tr("Fire")}, {"melee", Tr::tr("Melee")}},
                          "both"}})},
            {group(draft, Tr::tr("Named percentages"), {"volleys"})
                 ->list("volleys.percentages", Tr::tr("Name"),
                        {nameColumn(), {"percent", Tr::tr("Percentage"), Kind::Percentage}})}};
}

} // namespace

RuleTabs::RuleTabs(RuleDraft& draft, QWidget* parent) : QTabWidget(parent), m_draft(draft)
{
    setObjectName("ruleTabs");
    addPage(Tr::tr("General"), generalPage(draft));
    addPage(Tr::tr("Unit types"), typesPage(draft));
    addPage(Tr::tr("Factors"), factorsPage(draft));
    addPage(Tr::tr("Artillery"), artilleryPage(draft));
    addPage(Tr::tr("Postures"), posturesPage(draft));
    addPage(Tr::tr("Modifiers"), modifiersPage(draft));
    addPage(Tr::tr("Tracks"), {trackGroups(draft)});
    addPage(Tr::tr("Markers and breaks"), {{markerGroup(draft), breakGroup(draft)}});
    addPage(Tr::tr("Traits and stats"), {{traitGroup(draft), statGroup(draft)}});
}

void RuleTabs::addPage(const QString& title, const QList<QList<RuleGroup*>>& columns)
{
    auto* page = new QWidget;
    auto* across = new QHBoxLayout(page);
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
}

} // namespace battlesheet
