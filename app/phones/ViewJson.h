#pragma once

#include "text/ExchangeView.h"
#include "text/OddsSummary.h"
#include "text/ResultView.h"
#include "text/TallyView.h"

#include <QJsonArray>
#include <QJsonObject>

namespace battlesheet {

// The views of core/text as the phone page reads them. page/types.js describes the same shapes.

QJsonObject unitJson(const Language& language, const Battle& battle, UnitIndex unit, Viewer viewer);
QJsonObject troopJson(const Language& language, const Battle& battle, TroopIndex troop, Viewer viewer);
QJsonObject sideJson(const Language& language, const Battle& battle, SideIndex side, Viewer viewer);
QJsonArray objectivesJson(const Language& language, const Battle& battle);
QJsonObject exchangeJson(const Language& language, const WorkedExchange& exchange, const History& history,
                         Viewer viewer);
QJsonObject logLineJson(const Language& language, const Battle& battle, const Entry& entry, Viewer viewer);
QJsonObject resultJson(const ResultView& result);
QJsonObject tallyJson(const TallyView& tally);
QJsonArray sumsJson(const std::vector<SumLine>& lines);
/// The odds as lines of text.
QJsonArray oddsJson(const Language& language, const OddsSummary& odds);
/// What can be added to an action between two units: supporters, postures, modifiers and the like.
QJsonObject choicesJson(const Language& language, const History& history, UnitIndex unit, UnitIndex target,
                        Viewer viewer);

} // namespace battlesheet
