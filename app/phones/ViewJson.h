#pragma once

#include "phones/PhoneSeats.h"
#include "session/TableView.h"
#include "text/ReferenceParts.h"

#include <QJsonArray>
#include <QJsonObject>

namespace battlesheet {

// The views of core/text as the phone page reads them. page/types.js describes the same shapes.

QJsonObject unitJson(const Language& language, const Battle& battle, UnitIndex unit, Viewer viewer);
QJsonObject troopJson(const Language& language, const Battle& battle, TroopIndex troop, Viewer viewer);
QJsonObject sideJson(const Language& language, const Battle& battle, SideIndex side, Viewer viewer);
QJsonArray objectivesJson(const Language& language, const Battle& battle);
QJsonObject orderJson(const Order& order);
QJsonObject fightJson(const Battle& battle, const FightView& view);
QJsonObject loggedJson(const TableView::Logged& logged);
/// What is for one seat alone: its news, its turn and its part in each fight.
QJsonObject seatJson(const TableView& view, const PhoneSeats& seats, const PhoneSeat& seat);
QJsonObject resultJson(const ResultView& result);
QJsonObject tallyJson(const TallyView& tally);
QJsonObject preparationJson(const Language& language, const TableView::Preparation& preparation);

QJsonObject referenceJson(const ReferenceParts& parts);

} // namespace battlesheet
