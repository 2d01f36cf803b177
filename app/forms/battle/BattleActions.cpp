#include "forms/battle/BattleActions.h"

#include "analysis/Measures.h"
#include "battle/Phase.h"
#include "forms/battle/BriefingWindow.h"
#include "forms/battle/ScenarioForms.h"
#include "forms/battle/UmpireForms.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "text/ActionText.h"
#include "text/CommandWords.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/OddsSummary.h"
#include "text/ProfileFields.h"
#include "text/ScenarioText.h"
#include "widgets/common/SystemKeys.h"

#include <QMenu>

namespace battlesheet {
namespace {

/// A unit has only one of Fire and Bombard, and a rule set only one of Charge and Melee, so they share their keys.
Qt::Key keyOf(Verb verb)
{
    static const std::map<Verb, Qt::Key> keys{
        {Verb::Move, Qt::Key_F2},  {Verb::Fire, Qt::Key_F3},   {Verb::Bombard, Qt::Key_F3}, {Verb::Charge, Qt::Key_F4},
        {Verb::Melee, Qt::Key_F4}, {Verb::Morale, Qt::Key_F5}, {Verb::Rally, Qt::Key_F6},   {Verb::Volley, Qt::Key_F7}};
    return keys.at(verb);
}

void nameStep(QAction* action, const QString& text)
{
    action->setText(plainLabel(text.size() > 70 ? text.left(69) + u'…' : text));
    action->setIconText(action->text());
    action->setToolTip(plainTip(text));
}

} // namespace

BattleActions::BattleActions(Seat& seat, QWidget* page) : QObject(page), m_seat(seat), m_page(page)
{
    addEditMenu();
    addBattleMenu();
    addUnitMenu();
    addTroopMenu();
    connect(&seat, &Seat::stageChanged, this, &BattleActions::refresh);
    connect(&seat, &Seat::stageEdited, this, &BattleActions::refresh);
    connect(&seat, &Seat::selectionChanged, this, &BattleActions::refresh);
    connect(&seat.session(), &Session::settled, this, &BattleActions::refresh);
    for (const auto signal : {&OpenFights::opened, &OpenFights::finished, &OpenFights::dropped})
        connect(&seat.fights(), signal, this, &BattleActions::listFights);
    listFights();
    refresh();
}

QMenu* BattleActions::addMenu(const QString& title)
{
    return m_menus.emplace_back(new QMenu(title, m_page));
}

QAction* BattleActions::add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                            std::function<void()> act)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    // A key that is held down must not play a dozen actions.
    action->setAutoRepeat(false);
    if (!keys.isEmpty())
        action->setToolTip(action->iconText() + " (" + keys.toString(QKeySequence::NativeText) + u')');
    connect(action, &QAction::triggered, this, std::move(act));
    menu->addAction(action);
    return action;
}

QAction* BattleActions::when(QAction* action, std::function<bool()> enabled)
{
    m_conditions.emplace_back(action, std::move(enabled));
    return action;
}

void BattleActions::addEditMenu()
{
    QMenu* menu = addMenu(local.tr("&Edit"));
    const History& history = m_seat.session().history();
    undo = when(add(menu, "undo", local.tr("Undo"), QKeySequence::Undo, [this] { m_seat.undo(); }),
                [this] { return m_seat.undoMeaning() != Seat::UndoMeaning::Nothing; });
    redo = when(add(menu, "redo", local.tr("Redo"), {}, [this] { m_seat.redo(); }),
                [&history] { return !history.undone().empty(); });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addSeparator();
    add(menu, "find", local.tr("&Find a unit, or type a command"), QKeySequence::Find,
        [this] { emit typingWanted({}); });
    add(menu, "note", local.tr("Add a &note"), QKeySequence("Ctrl+J"),
        [this] { emit typingWanted(commandWord(local, Keyword::Note) + u' '); });
    add(menu, "toBoard", local.tr("Go to the &armies"), Qt::Key_F8, [this] { emit boardWanted(); });
    if (hasFeature(battle().rules(), Feature::Sheets) || hasFeature(battle().rules(), Feature::Tracks))
        add(menu, "toSheet", local.tr("Go to the large &sheet"), Qt::Key_F9, [this] { emit sheetWanted(); });
}

void BattleActions::addBattleMenu()
{
    QMenu* menu = addMenu(local.tr("&Battle"));
    const RuleSet& rules = battle().rules();
    const auto activeId = [this] { return battle().side(battle().activeSide()).id; };
    if (isPlayed(Verb::Rally, rules)) {
        rallyAll = add(menu, "rallyAll", local.tr("Try every &rally"), QKeySequence("Ctrl+R"),
                       [this, activeId] { m_seat.play({RallyAll{activeId()}}); });
        rallyAll->setIconText(local.tr("Rally all"));
        when(rallyAll, [this] { return !unitsToRally(battle(), battle().activeSide()).empty(); });
    }
    if (isPlayed(Verb::Move, rules)) {
        moveAll = add(menu, "moveAll", local.tr("Test every troop to &move"), moveAllKey,
                      [this, activeId] { m_seat.play({MoveAll{activeId()}}); });
        moveAll->setIconText(local.tr("Test all to move"));
        when(moveAll, [this] { return !troopsToMove(battle(), battle().activeSide()).empty(); });
    }
    endHalfBound = add(menu, "endHalfBound", endTurnName(local, rules), QKeySequence("Ctrl+E"),
                       [this] { m_seat.play({EndHalfBound{}}); });
    menu->addSeparator();
    addFightMenus(menu);
    menu->addSeparator();
    for (const SideIndex side : bothSides)
        addHabitMenu(menu, side);
    menu->addSeparator();
    addScenarioActions(menu);
    if (rules.plays != Systems())
        add(menu, "setOptions", local.tr("Change the &options…"), {}, [this] { showOptionsForm(m_seat, m_page); });
    add(menu, "players", local.tr("Who plays what…"), {}, [this] { emit playersWanted(); });
    phones = add(menu, "phones", local.tr("Phones…"), {}, [this] { emit phonesWanted(); });
    add(menu, "showScoreboard", local.tr("Scoreboard"), scoreboardKey, [this] { emit scoreboardWanted(); });
}

void BattleActions::addScenarioActions(QMenu* menu)
{
    if (hasBriefing(battle()))
        add(menu, "briefing", local.tr("&Briefing and map…"), QKeySequence("Ctrl+B"),
            [this] { showBriefing(battle(), m_seat.session().title(), m_page); });
    QMenu* late = menu->addMenu(local.tr("&Late units"));
    when(add(late, "arrivals", local.tr("Change an &arrival…"), {}, [this] { showArrivalsForm(m_seat, m_page); }),
         [this] {
             return std::ranges::any_of(battle().units(), [this](UnitIndex it) { return battle().isWaiting(it); });
         });
    add(late, "reinforce", local.tr("Bring on a &late unit…"), {}, [this] { showLateUnitForm(m_seat, m_page); });
    add(late, "libraryUnits", local.tr("Bring on units &from the library…"), {}, [this] { emit libraryUnitsWanted(); });
    when(add(menu, "endBattle", local.tr("&End the battle…"), {}, [this] { showEndingForm(m_seat, m_page); }),
         [this] { return !battle().result(); });
}

void BattleActions::addFightMenus(QMenu* parent)
{
    QMenu* open = parent->addMenu(local.tr("Open fights"));
    for (int place = 0; QAction * &action : m_fights) {
        const QString number = QString::number(place + 1);
        action = add(open, "fight" + number, {}, QKeySequence("Alt+" + number), [this, place] {
            for (const auto& [id, fight] : m_seat.fights().open()) {
                if (fight.draft.number == place + 1)
                    return m_seat.resume(id);
            }
        });
        ++place;
    }
    m_openMenu = open;

    m_closedMenu = parent->addMenu(local.tr("Bring back an abandoned fight"));
    m_closedMenu->setObjectName("closedFights");
    connect(m_closedMenu, &QMenu::aboutToShow, this, [this] {
        m_closedMenu->clear();
        for (const auto& [id, closed] : m_seat.fights().closed() | std::views::reverse)
            m_closedMenu->addAction(plainLabel(actionText(local, battle(), closed.draft.action)), this,
                                    [this, fight = id] { m_seat.bringBack(fight); });
    });
}

void BattleActions::listFights()
{
    const auto& open = m_seat.fights().open();
    for (int number = 1; QAction * action : m_fights) {
        const auto fight = std::ranges::find(open, number++, [](const auto& it) { return it.second.draft.number; });
        action->setVisible(fight != open.end());
        if (fight != open.end())
            action->setText(plainLabel(actionText(local, battle(), fight->second.draft.action)));
    }
    m_openMenu->setEnabled(!open.empty());
    m_closedMenu->setEnabled(!m_seat.fights().closed().empty());
}

void BattleActions::addHabitMenu(QMenu* parent, SideIndex side)
{
    QMenu* menu = m_habitMenus.at(side.value) = parent->addMenu(plainLabel(display(battle().side(side).name)));
    menu->menuAction()->setVisible(battle().rules().plays != Systems() ||
                                   hasFeature(battle().rules(), Feature::Procedures));
    const auto addSwitch = [&](const char* name, const QString& text, bool Habit::* member) {
        QAction* action = add(menu, name, text, {}, [this, side, member] {
            Habit habit = m_seat.fights().habits().at(side.value);
            habit.*member = !(habit.*member);
            m_seat.setHabit(side, habit);
        });
        action->setObjectName(name + QString::number(side.value));
        action->setCheckable(true);
        action->setChecked(m_seat.fights().habits().at(side.value).*member);
    };
    addSwitch("ownDice", local.tr("Throws its own &dice"), &Habit::ownDice);
    addSwitch("ownChoices", local.tr("&Chooses its own boxes and lost Officers"), &Habit::ownChoices);
}

void BattleActions::addUnitMenu()
{
    QMenu* menu = m_unitMenu = addMenu(local.tr("&Unit"));
    const RuleSet& rules = battle().rules();
    for (const Verb verb : verbsOf(rules)) {
        verbs.emplace_back(verb, add(menu, verbWords().at(qToUnderlying(verb)), verbName(local, verb), keyOf(verb),
                                     [this, verb] { m_seat.begin(verb); }));
    }
    addProcedures(menu);
    menu->addSeparator();
    addMarkers(menu);
    addRemoval(menu);
    const auto addLoss = [&](const char* name, const QString& text, const char* keys, int sign, bool wholeStand) {
        const auto figures = [this, sign, wholeStand] {
            const Roster& roster = battle().state(unit()).roster;
            return roster.isCounted ? roster.bearable(sign * (wholeStand ? roster.figuresPerStand : 1)) : 0;
        };
        const auto play = [this, figures] { m_seat.play({Casualties{battle().unit(unit()).id, figures()}}); };
        return when(add(menu, name, text, QKeySequence(keys), play), [figures] { return figures() != 0; });
    };
    figureOff = addLoss("figureOff", local.tr("Take off a figure"), "Ctrl+G", 1, false);
    figureBack = addLoss("figureBack", local.tr("Put back a figure"), "Ctrl+Shift+G", -1, false);
    standOff = addLoss("standOff", local.tr("Take off a stand"), "Ctrl+T", 1, true);
    standBack = addLoss("standBack", local.tr("Put back a stand"), "Ctrl+Shift+T", -1, true);
    for (QAction* loss : {figureOff, figureBack, standOff, standBack})
        loss->setVisible(hasFigures(battle()));
    menu->addSeparator();

    const auto addStatus = [&](const char* name, const QString& text, Status status) {
        when(add(menu, name, text, {}, [this, status] { m_seat.play({SetStatus{battle().unit(unit()).id, status}}); }),
             [this, status] { return battle().state(unit()).fallingBack != (status == Status::FallingBack); });
    };
    if (hasFeature(rules, Feature::Morale)) {
        addStatus("markFallingBack", local.tr("Mark as falling back"), Status::FallingBack);
        addStatus("markSteady", local.tr("Mark as steady"), Status::Steady);
    }
    add(menu, "editUnit",
        profileFieldsOf(rules).size() > 1 ? local.tr("Note, rename, move or change its stats…")
                                          : local.tr("Note, rename or move to another troop…"),
        QKeySequence("Ctrl+I"), [this] { showEditUnitForm(m_seat, unit(), m_page); });
}

void BattleActions::addProcedures(QMenu* menu)
{
    QList<Qt::Key> keys{Qt::Key_F3, Qt::Key_F4, Qt::Key_F5, Qt::Key_F6, Qt::Key_F7, Qt::Key_F2};
    for (const auto& [verb, action] : verbs)
        keys.removeAll(keyOf(verb));
    for (int place = 0; place < std::ssize(battle().rules().procedures); ++place) {
        if (!battle().rules().procedures[place].offered)
            continue;
        const auto order = [this, place] { return orderFor(local, battle(), place, m_seat.actor()); };
        procedures.emplace_back(place, add(menu, order().id, plainLabel(order().name),
                                           keys.isEmpty() ? QKeySequence() : keys.takeFirst(),
                                           [this, order] { m_seat.begin(order()); }));
    }
}

void BattleActions::addRemoval(QMenu* parent)
{
    removal = parent->addMenu(local.tr("Remove"));
    removal->setObjectName("removal");
    for (const std::string& reason : removalReasons(battle().rules())) {
        when(add(removal, "remove " + display(reason), plainLabel(local.shippedName(reason)), {},
                 [this, reason] { m_seat.play({Remove{battle().unit(unit()).id, reason}}); }),
             [this] { return battle().isOnTable(unit()); });
    }
    removal->addSeparator();
    when(add(removal, "bringBack", local.tr("Bring back"), {},
             [this] { m_seat.play({Remove{.unit = battle().unit(unit()).id, .on = false}}); }),
         [this] { return battle().state(unit()).isRemoved; });
}

void BattleActions::showOrder(QAction* action, const Order& order)
{
    // Lit only while it wants a target. After that, the form has the button to press.
    action->setCheckable(m_seat.isAiming() && m_seat.at<Ordering>()->order.id == order.id);
    action->setChecked(action->isCheckable());
    const auto refusal = refusalOf(battle(), order);
    action->setEnabled(!refusal);
    action->setToolTip(refusal ? plainTip(explain(local, *refusal).cause)
                               : action->shortcut().toString(QKeySequence::NativeText));
}

void BattleActions::addMarkers(QMenu* menu)
{
    for (int place = 0; const Marker& marker : battle().rules().markers) {
        const QString name = local.shippedName(marker.name);
        const QString text = marker.on == MarkerBearer::Troop ? local.say("%1: %2", local.tr("Troop"), name) : name;
        markers.push_back(add(menu, "marker " + display(marker.id), plainLabel(text), {}, [this, place] {
            m_seat.play({toggleMarker(battle(), unit(), place)});
            // Qt has checked it already, even if it was refused.
            refresh();
        }));
        markers.back()->setCheckable(true);
        ++place;
    }
    menu->addSeparator();
}

void BattleActions::addTroopMenu()
{
    m_troopMenu = m_unitMenu;
    if (!hasFeature(battle().rules(), Feature::Officers))
        return;
    QMenu* menu = m_troopMenu = addMenu(local.tr("&Officers"));
    const auto sideId = [this] { return battle().side(post().side).id; };
    const auto troopId = [this] { return battle().idOf(post()); };
    const auto troopHasOne = [this] { return battle().officersAt(post()) > 0; };
    const auto reserveHasOne = [this] { return battle().officersAt({post().side}) > 0; };

    officerIn = when(add(menu, "officerIn", local.tr("From the reserve to this troop"), QKeySequence("Alt+Up"),
                         [=, this] { m_seat.play({Assign{sideId(), reserveId, troopId()}}); }),
                     reserveHasOne);
    officerOut = when(add(menu, "officerOut", local.tr("From this troop to the reserve"), QKeySequence("Alt+Down"),
                          [=, this] { m_seat.play({Assign{sideId(), troopId(), reserveId}}); }),
                      troopHasOne);
    menu->addSeparator();
    add(menu, "addOfficer", local.tr("Umpire: add one to this troop"), {},
        [=, this] { m_seat.play({AdjustOfficers{sideId(), troopId(), 1}}); });
    when(add(menu, "removeOfficer", local.tr("Umpire: remove one from this troop"), {},
             [=, this] { m_seat.play({AdjustOfficers{sideId(), troopId(), -1}}); }),
         troopHasOne);
    when(add(menu, "removeReserve", local.tr("Umpire: remove one from the reserve"), {},
             [=, this] { m_seat.play({AdjustOfficers{sideId(), reserveId, -1}}); }),
         reserveHasOne);
}

void BattleActions::refresh()
{
    for (const auto& [action, enabled] : m_conditions)
        action->setEnabled(enabled());
    for (int place = 0; QAction * marker : markers)
        marker->setChecked(!toggleMarker(battle(), unit(), place++).on);

    const History& history = m_seat.session().history();
    switch (m_seat.undoMeaning()) {
    case Seat::UndoMeaning::Nothing: nameStep(undo, local.tr("Undo")); break;
    case Seat::UndoMeaning::LastAnswer: nameStep(undo, local.tr("Take back the last answer")); break;
    case Seat::UndoMeaning::Leave:
        nameStep(undo, m_seat.at<Ending>() ? local.tr("Not yet") : local.tr("Abandon this action"));
        break;
    case Seat::UndoMeaning::LastAction:
        nameStep(undo, local.say("Undo: %1", stepText(local, battle(), history.done().back())));
        break;
    }
    nameStep(redo, history.undone().empty()
                       ? local.tr("Redo")
                       : local.say("Redo: %1", stepText(local, battle(), history.undone().back())));

    const std::vector<Verb> offered = verbsOf(battle(), m_seat.actor());
    for (const auto& [verb, action] : verbs) {
        action->setVisible(std::ranges::count(offered, verb) > 0);
        showOrder(action, orderFor(local, battle(), verb, m_seat.actor()));
    }
    for (const auto& [place, action] : procedures)
        showOrder(action, orderFor(local, battle(), place, m_seat.actor()));
    if (officerIn) {
        officerIn->setToolTip(
            plainTip(officerIn->text() + u'\n' + officerMoveText(local, battle(), {post().side}, post())));
        officerOut->setToolTip(
            plainTip(officerOut->text() + u'\n' + officerMoveText(local, battle(), post(), {post().side})));
    }
}

} // namespace battlesheet
