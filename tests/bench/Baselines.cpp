#include "Baselines.h"

#include "Bench.h"
#include "Fixtures.h"
#include "session/Session.h"

#include <QSqlDatabase>

namespace battlesheet::bench {
namespace {

QSqlDatabase bareDatabase()
{
    if (QSqlDatabase::contains("bare"))
        return QSqlDatabase::database("bare");
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "bare");
    database.setDatabaseName(scratchFile("bare.sqlite"));
    if (!database.open() || !QSqlQuery(database).exec("PRAGMA synchronous = EXTRA") ||
        !QSqlQuery(database).exec("PRAGMA fullfsync = ON") || !QSqlQuery(database).exec("CREATE TABLE log (body TEXT)"))
        qFatal("The baseline's database cannot be made.");
    return database;
}

} // namespace

BareCommit::BareCommit() : m_insert(bareDatabase())
{
    m_insert.prepare("INSERT INTO log VALUES ('a box is crossed')");
}

void BareCommit::operator()()
{
    if (!m_insert.exec())
        qFatal("The baseline's commit failed.");
}

Scenario clubNight(int times)
{
    Scenario scenario = fixtures::sample("club-night");
    for (Army& army : scenario.sides) {
        const std::vector<TroopPlan> troops = army.troops;
        for (int again = 1; again < times; ++again)
            army.troops.insert(army.troops.end(), troops.begin(), troops.end());
    }

    return scenario;
}

Entries seededPlay(const Scenario& scenario, int actions)
{
    Battle battle = fixtures::battleOf(scenario);
    Generator generator(1);
    Entries played;
    while (std::ssize(played) < actions) {
        const Action action = fixtures::randomAction(battle, generator);

        if (std::holds_alternative<Reinforce>(action) || std::holds_alternative<EditUnit>(action) ||
            std::holds_alternative<MoveAll>(action) || std::holds_alternative<RallyAll>(action))
            continue;
        if (const Resolution done = resolve(battle, action, givenOrApp({}, 1)); done.isDone()) {
            played.push_back(std::make_shared<const Entry>(Entry{action, done.answers, done.effects}));
            battle = done.battle;
        }
    }
    return played;
}

Scenario clubNightWithTracks()
{
    Scenario scenario = clubNight();
    RuleSet& rules = scenario.rules = fixtures::withClubRecords(scenario.rules);
    Profile profile{.cost = 120,
                    .weapons = std::vector<Weapon>{{"Rifle", 9}, {"Pistol"}, {"Sabre", 10}, {"Grenades", 2}}};
    rules.stats.clear();
    for (const std::string name : {"Move", "Skill", "Strength", "Toughness", "Attacks", "Nerve", "Save", "Ward"}) {
        rules.stats.push_back({name, name});
        profile.stats[name] = "4+";
    }
    for (const std::string name : {"Range", "Shots", "Piercing"}) {
        rules.stats.push_back({name, name, StatOwner::Weapon});
        for (Weapon& weapon : *profile.weapons)
            weapon.stats[name] = std::to_string(weapon.count + name.size());
    }
    for (UnitType& type : rules.types)
        type.profile = profile;
    return scenario;
}

QString playedLibrary(const QString& name, int times, int actions)
{
    return playedLibrary(name, clubNight(times), actions);
}

QString playedLibrary(const QString& name, const Scenario& scenario, int actions)
{
    QString path = scratchFile(name + ".sqlite");
    if (!Session::start(*Library::open(path).value(), scenario, seededPlay(scenario, actions)))
        qFatal("The battle cannot be stored.");
    return path;
}

} // namespace battlesheet::bench
