#include "forms/battle/BattleActions.h"

#include "battle/Phase.h"
#include "forms/battle/UmpireForms.h"
#include "models/odds/OddsSummary.h"
#include "render/OwnLanguage.h"
#include "render/Text.h"
#include "text/Narration.h"
#include "text/Tr.h"

#include <QMenu>

namespace battlesheet {
namespace {

struct VerbKey {
    Verb verb;
    const char* name;
    Qt::Key key;
    bool Systems::* system;
};

/// A unit has only one of Fire and Bombard, so they share a key.
constexpr std::array<VerbKey, 7> verbKeys{{{Verb::Move, "move", Qt::Key_F2, &Systems::officers},
                                           {Verb::Fire, "fire", Qt::Key_F3, &Systems::fire},
                                           {Verb::Bombard, "bombard", Qt::Key_F3, &Systems::artillery},
                                           {Verb::Volley, "volley", Qt::Key_F7, &Systems::volleys},
                                           {Verb::Charge, "charge", Qt::Key_F4, &Systems::melee},
                                           {Verb::Morale, "morale", Qt::Key_F5, &Systems::morale},
                                           {Verb::Rally, "rally", Qt::Key_F6, &Systems::morale}}};

void nameStep(QAction* action, const QString& text)
{
    action->setText(plainLabel(text.size() > 70 ? text.left(69) + u'…' : text));
    action->setIconText(action->text());
    action->setToolTip(plainTip(text));
}

} // namespace

QString verbName(Verb verb, const RuleSet& rules)
{
    switch (verb) {
    case Verb::Move: return Tr::tr("Move");
    case Verb::Fire: return Tr::tr("Fire");
    case Verb::Bombard: return Tr::tr("Bombard");
    case Verb::Volley: return Tr::tr("Volley");
    case Verb::Charge: return rules.plays.officers ? Tr::tr("Charge") : Tr::tr("Melee");
    case Verb::Morale: return Tr::tr("Morale");
    case Verb::Rally: break;
    }
    return Tr::tr("Rally");
}

BattleActions::BattleActions(Table& table, QWidget* page) : QObject(page), m_table(table), m_page(page)
{
    addEditMenu();
    addBattleMenu();
    addUnitMenu();
    addTroopMenu();
    connect(&table, &Table::changed, this, &BattleActions::refresh);
    refresh();
}

QMenu* BattleActions::addMenu(const QString& title)
{
    return m_menus.emplace_back(new QMenu(title, m_page));
}

QAction* BattleActions::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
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
    QMenu* menu = addMenu(Tr::tr("&Edit"));
    const History& history = m_table.session().history();
    undo = when(add(menu, "undo", Tr::tr("Undo"), QKeySequence::Undo, [this] { m_table.undo(); }),
                [this, &history] { return !history.done().empty() || m_table.stage() != Table::Stage::Idle; });
    redo = when(add(menu, "redo", Tr::tr("Redo"), {}, [this] { m_table.redo(); }),
                [&history] { return !history.undone().empty(); });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addSeparator();
    add(menu, "find", Tr::tr("&Find a unit, or type a command"), QKeySequence::Find, [this] { emit typingWanted({}); });
    add(menu, "note", Tr::tr("Add a &note"), QKeySequence("Ctrl+J"), [this] { emit typingWanted("note "); });
    add(menu, "toBoard", Tr::tr("Go to the &armies"), Qt::Key_F8, [this] { emit boardWanted(); });
    if (battle().rules().plays.sheet)
        add(menu, "toSheet", Tr::tr("Go to the large &sheet"), Qt::Key_F9, [this] { emit sheetWanted(); });
}

void BattleActions::addBattleMenu()
{
    QMenu* menu = addMenu(Tr::tr("&Battle"));
    const Systems& plays = battle().rules().plays;
    const auto activeId = [this] { return battle().side(battle().activeSide()).id; };
    if (plays.morale) {
        rallyAll = add(menu, "rallyAll", Tr::tr("Try every &rally"), QKeySequence("Ctrl+R"),
                       [this, activeId] { m_table.play({RallyAll{activeId()}}); });
    }
    if (plays.officers) {
        moveAll = add(menu, "moveAll", Tr::tr("Test every troop to &move"), QKeySequence("Ctrl+M"),
                      [this, activeId] { m_table.play({MoveAll{activeId()}}); });
    }
    endHalfBound = add(menu, "endHalfBound", Tr::tr("End half-bound"), QKeySequence("Ctrl+E"),
                       [this] { m_table.play({EndHalfBound{}}); });
    menu->addSeparator();
    for (const SideIndex side : bothSides)
        addHabitMenu(menu, side);
    menu->addSeparator();
    add(menu, "reinforce", Tr::tr("Bring on a &late unit…"), {}, [this] { showLateUnitForm(m_table, m_page); });
    add(menu, "showScoreboard", Tr::tr("Scoreboard"), Qt::Key_F11, [this] { emit scoreboardWanted(); });
}

void BattleActions::addHabitMenu(QMenu* parent, SideIndex side)
{
    QMenu* menu = m_habitMenus.at(side.value) = parent->addMenu(plainLabel(display(battle().side(side).name)));
    const auto addSwitch = [&](const char* name, const QString& text, bool Habit::* member) {
        QAction* action = add(menu, name, text, {}, [this, side, member] {
            Habit habit = m_table.habits().at(side.value);
            habit.*member = !(habit.*member);
            m_table.setHabit(side, habit);
        });
        action->setObjectName(name + QString::number(side.value));
        action->setCheckable(true);
        action->setChecked(m_table.habits().at(side.value).*member);
    };
    addSwitch("ownDice", Tr::tr("Throws its own &dice"), &Habit::ownDice);
    addSwitch("ownChoices", Tr::tr("&Chooses its own boxes and lost Officers"), &Habit::ownChoices);
}

void BattleActions::addUnitMenu()
{
    QMenu* menu = m_unitMenu = addMenu(Tr::tr("&Unit"));
    const RuleSet& rules = battle().rules();
    for (const VerbKey& each : verbKeys) {
        if (rules.plays.*each.system) {
            verbs[each.verb] = add(menu, each.name, verbName(each.verb, rules), each.key,
                                   [this, verb = each.verb] { m_table.begin(verb); });
        }
    }
    menu->addSeparator();

    const auto addLoss = [&](const char* name, const QString& text, const char* keys, int sign, bool wholeStand) {
        const auto figures = [this, sign, wholeStand] {
            const Roster& roster = battle().state(unit()).roster;
            return roster.bearable(sign * (wholeStand ? roster.figuresPerStand : 1));
        };
        const auto play = [this, figures] { m_table.play({Casualties{battle().unit(unit()).id, figures()}}); };
        return when(add(menu, name, text, QKeySequence(keys), play), [figures] { return figures() != 0; });
    };
    figureOff = addLoss("figureOff", Tr::tr("Take off a figure"), "Ctrl+G", 1, false);
    figureBack = addLoss("figureBack", Tr::tr("Put back a figure"), "Ctrl+Shift+G", -1, false);
    standOff = addLoss("standOff", Tr::tr("Take off a stand"), "Ctrl+T", 1, true);
    standBack = addLoss("standBack", Tr::tr("Put back a stand"), "Ctrl+Shift+T", -1, true);
    menu->addSeparator();

    const auto addStatus = [&](const char* name, const QString& text, Status status) {
        when(add(menu, name, text, {}, [this, status] { m_table.play({SetStatus{battle().unit(unit()).id, status}}); }),
             [this, status] { return battle().state(unit()).fallingBack != (status == Status::FallingBack); });
    };
    if (rules.plays.morale) {
        addStatus("markFallingBack", Tr::tr("Mark as falling back"), Status::FallingBack);
        addStatus("markSteady", Tr::tr("Mark as steady"), Status::Steady);
    }
    add(menu, "editUnit", Tr::tr("Rename or move to another troop…"), QKeySequence("Ctrl+I"),
        [this] { showEditUnitForm(m_table, unit(), m_page); });
}

void BattleActions::addTroopMenu()
{
    m_troopMenu = m_unitMenu;
    if (!battle().rules().plays.officers)
        return;
    QMenu* menu = m_troopMenu = addMenu(Tr::tr("&Officers"));
    const auto sideId = [this] { return battle().side(post().side).id; };
    const auto troopId = [this] { return battle().idOf(post()); };
    const auto troopHasOne = [this] { return battle().officersAt(post()) > 0; };
    const auto reserveHasOne = [this] { return battle().officersAt({post().side}) > 0; };

    officerIn = when(add(menu, "officerIn", Tr::tr("From the reserve to this troop"), QKeySequence("Alt+Up"),
                         [=, this] { m_table.play({Assign{sideId(), reserveId, troopId()}}); }),
                     reserveHasOne);
    officerOut = when(add(menu, "officerOut", Tr::tr("From this troop to the reserve"), QKeySequence("Alt+Down"),
                          [=, this] { m_table.play({Assign{sideId(), troopId(), reserveId}}); }),
                      troopHasOne);
    menu->addSeparator();
    add(menu, "addOfficer", Tr::tr("Umpire: add one to this troop"), {},
        [=, this] { m_table.play({AdjustOfficers{sideId(), troopId(), 1}}); });
    when(add(menu, "removeOfficer", Tr::tr("Umpire: remove one from this troop"), {},
             [=, this] { m_table.play({AdjustOfficers{sideId(), troopId(), -1}}); }),
         troopHasOne);
    when(add(menu, "removeReserve", Tr::tr("Umpire: remove one from the reserve"), {},
             [=, this] { m_table.play({AdjustOfficers{sideId(), reserveId, -1}}); }),
         reserveHasOne);
}

void BattleActions::refresh()
{
    for (const auto& [action, enabled] : m_conditions)
        action->setEnabled(enabled());

    const History& history = m_table.session().history();
    const bool inHand = m_table.stage() != Table::Stage::Idle;
    if (inHand)
        nameStep(undo, Tr::tr("Abandon this action"));
    else
        nameStep(undo, history.done().empty()
                           ? Tr::tr("Undo")
                           : fill(Tr::tr("Undo: %1"), stepText(ownLanguage(), battle(), history.done().back())));
    nameStep(redo, history.undone().empty()
                       ? Tr::tr("Redo")
                       : fill(Tr::tr("Redo: %1"), stepText(ownLanguage(), battle(), history.undone().back())));

    // While a target is wanted, the verbs are still those of the unit that acts.
    const bool choosing = m_table.stage() == Table::Stage::Aiming || m_table.stage() == Table::Stage::Preparing;
    const bool isBattery = battle().typeOf(choosing ? m_table.involved().front() : unit()).isBattery();
    for (const auto& [verb, action] : verbs) {
        // Lit only while it wants a target. After that, the form has the button to press.
        action->setCheckable(m_table.stage() == Table::Stage::Aiming && m_table.verb() == verb);
        action->setChecked(action->isCheckable());
        if (verbs.contains(Verb::Fire) && verbs.contains(Verb::Bombard) &&
            (verb == Verb::Fire || verb == Verb::Bombard))
            action->setVisible(isBattery == (verb == Verb::Bombard));
        if (choosing)
            continue;
        const auto refusal = m_table.refusalOf(verb);
        action->setEnabled(!inHand && !refusal);
        action->setToolTip(refusal ? plainTip(explain(*refusal).cause)
                                   : action->shortcut().toString(QKeySequence::NativeText));
    }
    if (officerIn) {
        officerIn->setToolTip(plainTip(officerIn->text() + u'\n' + officerMoveText(battle(), {post().side}, post())));
        officerOut->setToolTip(plainTip(officerOut->text() + u'\n' + officerMoveText(battle(), post(), {post().side})));
    }
}

} // namespace battlesheet
