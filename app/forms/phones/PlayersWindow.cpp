#include "forms/phones/PlayersWindow.h"

#include "forms/phones/PlayerStanding.h"
#include "forms/print/Printing.h"
#include "models/common/Workspace.h"
#include "phones/Invitations.h"
#include "text/Names.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QTreeWidget>

#include <ranges>
#include <set>

namespace battlesheet {

namespace {

enum ForcesColumn { ForceName, ForcePlayer };
enum class Force { Side, Troop, Unit };
constexpr int forceRole = Qt::UserRole;
constexpr int forceIdRole = Qt::UserRole + 1;

/// Only a player's name can be typed, and it completes from those who are at the table.
class PlayerDelegate : public QStyledItemDelegate {
public:
    explicit PlayerDelegate(QTreeWidget* players) : QStyledItemDelegate(players), m_players(players) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        if (index.column() != ForcePlayer)
            return nullptr;
        QStringList names;
        for (int row = 0; row < m_players->topLevelItemCount(); ++row)
            names << m_players->topLevelItem(row)->data(0, forceRole).toString();
        names.removeAll(QString());
        QLineEdit* line = lineEdit("player");
        line->setParent(parent);
        line->setCompleter(new QCompleter(names, line));
        line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        return line;
    }

private:
    QTreeWidget* m_players;
};

QString namesPlaying(const Battle& battle, const std::vector<UnitIndex>& units)
{
    QStringList names;
    for (const UnitIndex unit : units)
        names << display(battle.unit(unit).player);
    names.removeDuplicates();
    names.removeAll(QString());
    return names.join(", ");
}

/// "all of Western league", or his troops, and his units where he has only part of one.
QString commandText(const Battle& battle, SideIndex side, const std::string& player)
{
    const auto isHis = [&](UnitIndex unit) { return battle.unit(unit).player == player; };
    if (std::ranges::all_of(battle.unitsOf(side), isHis))
        return local.say("all of %1", battle.side(side).name);
    QStringList parts;
    for (const TroopIndex troop : battle.side(side).troops) {
        const std::vector<UnitIndex>& units = battle.troop(troop).units;
        if (!units.empty() && std::ranges::all_of(units, isHis)) {
            parts << labelWithinSide(battle, troop);
            continue;
        }
        for (const UnitIndex unit : units | std::views::filter(isHis))
            parts << display(battle.unit(unit).id);
    }
    return parts.join(", ");
}

} // namespace

PlayersWindow::PlayersWindow(Workspace& workspace, Session& session, const PhoneServer* server, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_session(session),
      m_server(server),
      m_players(new QTreeWidget),
      m_forces(new QTreeWidget),
      m_note(new StatusNote("playersNote"))
{
    setObjectName("playersWindow");
    setWindowTitle(local.tr("Who plays what"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_players->setObjectName("tonight");
    m_players->setAccessibleName(local.tr("Players"));
    m_players->setRootIsDecorated(false);
    m_players->setSelectionMode(QAbstractItemView::NoSelection);
    m_players->setHeaderLabels(
        {local.tr("Player"), local.tr("Troops"), local.tr("Phone"), local.tr("This half-bound")});
    m_players->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_forces->setObjectName("forces");
    m_forces->setAccessibleName(local.tr("Troops"));
    m_forces->setHeaderLabels({local.tr("Troops"), local.tr("Player")});
    m_forces->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_forces->setAlternatingRowColors(true);
    m_forces->setItemDelegate(new PlayerDelegate(m_players));
    m_forces->setEditTriggers(QAbstractItemView::AllEditTriggers);

    auto* packs = new FlatButton(local.tr("Print their packs…"));
    packs->setObjectName("printPacks");
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_players, 2);
    column->addWidget(new Label(local.tr("Click beside a side, a troop or a unit, and type who plays it tonight. The "
                                         "armies in the library stay as they are."),
                                Label::Tone::Muted));
    column->addWidget(m_forces, 3);
    column->addWidget(m_note);
    auto* close = new FlatButton(local.tr("Close"));
    connect(close, &FlatButton::clicked, this, &QDialog::accept);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(packs);
    buttons->addStretch();
    buttons->addWidget(close);
    column->addLayout(buttons);
    resize(parent->window()->size().boundedTo({860, 640}));

    connect(packs, &FlatButton::clicked, this, &PlayersWindow::printPacks);
    connect(m_forces, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) { assign(*item); });
    connect(&session, &Session::settled, this, &PlayersWindow::listForces);
    connect(&session, &QObject::destroyed, this, [this] { delete this; });
    // A phone that has gone says nothing.
    auto* look = new QTimer(this);
    connect(look, &QTimer::timeout, this, &PlayersWindow::listPlayers);
    look->start(std::chrono::seconds(1));
    listForces();
}

void PlayersWindow::listForces()
{
    const Battle& battle = m_session.battle();
    const QSignalBlocker quiet(m_forces);
    // Rows are kept, since a name may be being typed into one.
    const auto show = [&](QTreeWidgetItem* parent, int row, Force force, const QString& id, const QString& name,
                          const std::vector<UnitIndex>& units) {
        QTreeWidgetItem* item = row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(ForceName, name);
        item->setData(ForceName, forceRole, qToUnderlying(force));
        item->setData(ForceName, forceIdRole, id);
        item->setText(ForcePlayer, namesPlaying(battle, units));
        return item;
    };
    for (const SideIndex side : bothSides) {
        QTreeWidgetItem* army =
            show(m_forces->invisibleRootItem(), side.value, Force::Side, display(battle.side(side).id),
                 display(battle.side(side).name), battle.unitsOf(side));
        army->setExpanded(true);
        for (int row = 0; const TroopIndex index : battle.side(side).troops) {
            const Troop& troop = battle.troop(index);
            QTreeWidgetItem* item =
                show(army, row++, Force::Troop, display(troop.id), labelWithinSide(battle, index), troop.units);
            for (int place = 0; const UnitIndex unit : troop.units)
                show(item, place++, Force::Unit, display(battle.unit(unit).id), unitName(battle, unit), {unit});
            while (item->childCount() > std::ssize(troop.units))
                delete item->child(item->childCount() - 1);
        }
    }
    listPlayers();
}

void PlayersWindow::listPlayers()
{
    const Battle& battle = m_session.battle();
    const bool hasPhones = m_server && m_server->isRunning();
    const std::vector<PhoneSeat> seats = hasPhones ? m_server->seats().seats : std::vector<PhoneSeat>();
    int row = 0;
    for (const SideIndex side : bothSides) {
        std::set<std::string> names;
        for (const UnitIndex unit : battle.unitsOf(side))
            names.insert(battle.unit(unit).player);
        for (const PhoneSeat& seat : seats) {
            if (seat.author.side == side)
                names.insert(seat.author.name);
        }
        for (const std::string& name : names) {
            const auto seat = std::ranges::find_if(
                seats, [&](const PhoneSeat& it) { return it.author.side == side && it.author.name == name; });
            QTreeWidgetItem* item =
                row < m_players->topLevelItemCount() ? m_players->topLevelItem(row) : new QTreeWidgetItem(m_players);
            item->setData(0, forceRole, display(name));
            item->setText(0, name.empty() ? local.tr("Nobody") : display(name));
            item->setText(1, commandText(battle, side, name));
            item->setText(2, seat != seats.end() ? connectionText(*m_server, *seat)
                             : name.empty()      ? QString()
                                                 : local.tr("none: at the laptop"));
            item->setText(3, m_server && !name.empty() ? standingText(*m_server, side, name) : QString());
            ++row;
        }
    }
    while (m_players->topLevelItemCount() > row)
        delete m_players->takeTopLevelItem(row);
    m_players->setColumnHidden(2, !hasPhones);
    m_players->setColumnHidden(3, !m_server);
}

void PlayersWindow::assign(const QTreeWidgetItem& item)
{
    SetPlayer action{item.text(ForcePlayer).simplified().toStdString()};
    const std::string id = item.data(ForceName, forceIdRole).toString().toStdString();
    switch (static_cast<Force>(item.data(ForceName, forceRole).toInt())) {
    case Force::Side: action.side = SideId{id}; break;
    case Force::Troop: action.troop = TroopId{id}; break;
    case Force::Unit: action.unit = UnitId{id}; break;
    }
    if (!m_note->report(m_workspace.trackWrite(m_session.play({action}))))
        listForces();
}

void PlayersWindow::printPacks()
{
    PrintSubject subject = PrintSubject::of(m_session.title(), m_session.history());
    subject.invitations = invitationsOf(m_session);
    printBattle(parentWidget(), subject, {}, {.sheets = false, .pack = true});
}

} // namespace battlesheet
