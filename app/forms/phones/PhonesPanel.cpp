#include "forms/phones/PhonesPanel.h"

#include "battle/Parties.h"
#include "forms/phones/PlayerStanding.h"
#include "phones/Networks.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"
#include "widgets/phones/QrCodeView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace battlesheet {

namespace {

using namespace std::chrono_literals;

} // namespace

PhonesPanel::PhonesPanel(EveningServing& serving, QWidget* parent)
    : QDialog(parent),
      m_serving(serving),
      m_server(serving.server()),
      m_network(comboBox("network", 26)),
      m_start(new FlatButton(QString(), FlatButton::Look::Primary)),
      m_hidden(new QCheckBox(local.tr("Hidden sheets"))),
      m_note(new StatusNote("phonesNote")),
      m_about(new Label(local.tr(
          "Each player can keep his sheets and throw his dice on his own phone, with nothing to install. The phones "
          "and this computer must be on one Wi-Fi network, or one phone’s hotspot. It needs no internet. Nothing "
          "is encrypted, so use a network that you trust."))),
      m_address(new Label),
      m_advice(new Label({}, Label::Tone::Warning)),
      m_seats(new QTreeWidget),
      m_remove(new FlatButton(local.tr("Remove this seat"))),
      m_newCodes(new FlatButton(local.tr("Change the codes")))
{
    setObjectName("phonesPanel");
    setWindowTitle(local.tr("Phones"));
    m_advice->setObjectName("phonesAdvice");
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeControls());
    column->addWidget(m_note);
    m_about->setAlignment(Qt::AlignTop);
    m_about->setFont(scaled(font(), 1.2));
    column->addWidget(m_about, 1);
    column->addWidget(m_invitations = makeInvitations(), 1);
    column->addWidget(m_advice);
    column->addLayout(makeSeats());
    resize(parent->window()->size().boundedTo({900, 720}));

    connect(&m_server, &PhoneServer::runningChanged, this, [this] {
        m_patience = QDeadlineTimer(30s);
        if (m_server.isRunning())
            listNetworks();
        refresh();
    });
    connect(&m_server, &PhoneServer::seatsChanged, this, &PhonesPanel::refresh);
    // A phone that has gone says nothing.
    auto* look = new QTimer(this);
    connect(look, &QTimer::timeout, this, [this] {
        if (isVisible())
            refreshSeats();
    });
    look->start(1s);
    m_patience = QDeadlineTimer(30s);
    refresh();
}

QLayout* PhonesPanel::makeControls()
{
    m_network->setAccessibleName(local.tr("Network"));
    m_start->setObjectName("startPhones");
    m_hidden->setObjectName("hiddenSheets");
    m_hidden->setToolTip(local.tr("A side’s phones show of the enemy only what stands on the table."));
    connect(m_start, &FlatButton::clicked, this, &PhonesPanel::startOrStop);
    connect(m_network, &QComboBox::activated, this, [this] {
        if (m_server.isRunning())
            report(m_serving.start(m_network->currentData().toString()));
    });
    connect(m_hidden, &QCheckBox::clicked, this, [this](bool hides) { report(m_server.setHidesSheets(hides)); });

    auto* row = new QHBoxLayout;
    row->addWidget(m_start);
    row->addWidget(m_network);
    row->addStretch();
    row->addWidget(m_hidden);
    return row;
}

QWidget* PhonesPanel::makeInvitations()
{
    const Battle& battle = m_server.fights().session().battle();
    auto* invitations = new QWidget;
    auto* grid = new QGridLayout(invitations);
    grid->setContentsMargins({});
    // Far apart, so that a camera does not read the enemy's.
    grid->setHorizontalSpacing(80);
    for (const SideIndex side : bothSides) {
        Invitation& invitation = m_sides.at(side.value) = {new QrCodeView, Label::heading({}, 2.4)};
        invitation.picture->setObjectName("qr" + QString::number(side.value));
        invitation.code->setObjectName("code" + QString::number(side.value));
        Label* name = Label::heading(display(battle.side(side).name), 1.5);
        for (Label* each : {name, invitation.code}) {
            each->setSingleLine();
            each->setAlignment(Qt::AlignCenter);
        }
        grid->addWidget(name, 0, side.value);
        grid->addWidget(invitation.picture, 1, side.value);
        grid->addWidget(invitation.code, 2, side.value);
        grid->setColumnStretch(side.value, 1);
    }
    m_address->setObjectName("phonesAddress");
    m_address->setFont(scaled(font(), 1.25));
    m_address->setAlignment(Qt::AlignCenter);
    grid->addWidget(m_address, 3, 0, 1, 2);
    grid->setRowStretch(1, 1);
    return invitations;
}

QLayout* PhonesPanel::makeSeats()
{
    m_seats->setObjectName("seats");
    m_seats->setAccessibleName(local.tr("Seats"));
    m_seats->setRootIsDecorated(false);
    m_seats->setHeaderLabels({local.tr("Player"), local.tr("Side"), local.tr("Phone"), local.tr("This half-bound")});
    m_seats->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_seats->setFixedHeight(fontMetrics().height() * 9);
    m_remove->setObjectName("removeSeat");
    m_newCodes->setObjectName("changeCodes");
    m_newCodes->setToolTip(local.tr("Phones that have joined keep their seats."));
    connect(m_seats, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_remove->setEnabled(!m_seats->selectedItems().isEmpty()); });
    connect(m_remove, &FlatButton::clicked, this, [this] {
        const int seat = m_seats->selectedItems().first()->data(0, Qt::UserRole).toInt();
        // Otherwise the next seat is selected in its place, and a double click removes that too.
        m_seats->selectionModel()->clear();
        report(m_server.removeSeat(seat));
    });
    connect(m_newCodes, &FlatButton::clicked, this, [this] { report(m_server.changeCodes()); });
    m_remove->setEnabled(false);

    auto* buttons = new QVBoxLayout;
    buttons->addWidget(m_remove);
    buttons->addWidget(m_newCodes);
    buttons->addStretch();
    auto* row = new QHBoxLayout;
    row->addWidget(m_seats, 1);
    row->addLayout(buttons);
    return row;
}

void PhonesPanel::showEvent(QShowEvent* event)
{
    listNetworks();
    if (m_server.isServedByAnother())
        m_note->warn(local.tr("Another program is serving this battle to phones. Stop it first."));
    QDialog::showEvent(event);
}

void PhonesPanel::listNetworks()
{
    m_network->clear();
    for (const Network& network : m_serving.networks()) {
        const QString name = network.address.isLoopback() ? local.tr("This computer only") : network.adapter;
        m_network->addItem(name + " · " + network.address.toString(), network.address.toString());
    }
    if (m_server.isRunning())
        chooseId(*m_network, m_server.seats().address);
}

void PhonesPanel::report(const Result<>& outcome)
{
    m_note->report(outcome);
    refresh();
}

void PhonesPanel::startOrStop()
{
    const QString chosen = m_network->currentData().toString();
    // The laptop may have changed its network since the list was made.
    listNetworks();
    m_network->setCurrentIndex(std::max(0, m_network->findData(chosen)));
    report(m_server.isRunning() ? m_serving.stop() : m_serving.start(m_network->currentData().toString()));
}

void PhonesPanel::refresh()
{
    const PhoneSeats& seats = m_server.seats();
    const bool isOn = m_server.isRunning();
    m_start->setText(isOn ? local.tr("Stop serving phones") : local.tr("Serve phones"));
    m_hidden->setChecked(m_server.fights().session().hidesSheets());
    m_about->setVisible(!isOn);
    m_invitations->setVisible(isOn);
    m_newCodes->setEnabled(isOn);
    if (isOn) {
        for (const SideIndex side : bothSides) {
            const std::string& code = seats.codes.at(side.value);
            m_sides.at(side.value).picture->setText(m_server.url(code).toString());
            m_sides.at(side.value).code->setText(display(code));
        }
        QString address =
            local.say("Scan your side’s picture, or go to %1 and type its code.", m_server.url().authority());
        if (!m_server.fights().session().hidesSheets())
            address += u' ' + local.say("To watch: %1", seats.watchCode);
        m_address->setText(address);
    }
    refreshSeats();
}

void PhonesPanel::refreshSeats()
{
    const std::vector<PhoneSeat>& seats = m_server.seats().seats;
    const Battle& battle = m_server.fights().session().battle();
    for (int row = m_seats->topLevelItemCount() - 1; row >= 0; --row) {
        const int number = m_seats->topLevelItem(row)->data(0, Qt::UserRole).toInt();
        if (std::ranges::none_of(seats, [number](const PhoneSeat& seat) { return seat.author.seat == number; }))
            delete m_seats->takeTopLevelItem(row);
    }
    bool anyoneIsHere = false;
    for (int row = 0; const PhoneSeat& seat : seats) {
        QTreeWidgetItem* item =
            row < m_seats->topLevelItemCount() ? m_seats->topLevelItem(row) : new QTreeWidgetItem(m_seats);
        const bool isHere = m_server.isConnected(seat.author.seat);
        const auto side = seat.author.side;
        item->setData(0, Qt::UserRole, seat.author.seat);
        item->setText(0, display(seat.author.name));
        item->setText(1, side ? display(battle.side(*side).name) : local.tr("watching"));
        item->setText(2, connectionText(m_server, seat));
        item->setText(3, side ? standingText(m_server, *side, seat.author.name) : QString());
        anyoneIsHere = anyoneIsHere || isHere;
        ++row;
    }
    const bool isUnreachable = QHostAddress(display(m_server.seats().address)).isLoopback();
    m_advice->setText(
        isUnreachable
            ? local.tr("No phone can reach “This computer only”. Join a Wi-Fi network or a hotspot, and choose it from "
                       "the list.")
            : local.tr("No phone is connected. See that the phones are on this Wi-Fi, and switch off their mobile "
                       "data: Android keeps to it when a Wi-Fi has no internet. On Windows, allow Battlesheet through "
                       "the firewall for public networks too. A guest network often keeps its guests apart: if so, put "
                       "this computer on a phone’s hotspot."));
    m_advice->setVisible(m_server.isRunning() && !anyoneIsHere && (m_patience.hasExpired() || isUnreachable));
}

} // namespace battlesheet
