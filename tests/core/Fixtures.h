#pragma once

#include "battle/Answerers.h"
#include "battle/Entry.h"
#include "battle/Resolve.h"
#include "battle/Scenario.h"
#include "dice/Generator.h"
#include "text/Error.h"

#include <QJsonObject>
#include <QTest>

/// Like QVERIFY for a `Result`, but a failure shows the error.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto& verified = (expression);                                                                           \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error().message()));                        \
    } while (false)

namespace battlesheet::fixtures {

/// JSON written with single quotes, to spare the escapes.
QJsonObject json(QByteArray text);
Request request(const QByteArray& text);

/// Where `got` differs from `wanted`, in the keys that `wanted` names.
QString difference(const QJsonValue& wanted, const QJsonValue& got, const QString& path = {});

RuleSet rules(const std::string& id);
/// The same, with three tracks, four markers, three counters, breaks, a stat and a trait added. One marker goes on
/// troops.
RuleSet withClubRecords(RuleSet rules);
/// `withClubRecords`, and procedures for an enemy, for a friend and for the unit alone.
RuleSet withProcedures(RuleSet rules);
/// The same, with two objectives and a last bound. Each side's last troop arrives late, and so does the second unit of
/// its first troop. The first unit begins damaged.
Scenario withStaging(Scenario scenario);
Scenario sample(const QString& name);
Battle battleOf(const Scenario& scenario);

/// Plays an action line with the app's dice and choices for whatever it leaves out. If it is done, `battle` moves on.
Resolution play(Battle& battle, const QByteArray& line, std::int64_t seed = 1);

/// An action of any kind between random units. It may well be refused.
Action randomAction(const Battle& battle, Generator& generator);

} // namespace battlesheet::fixtures
