#include "formats/EntryJson.h"

#include "formats/ActionJson.h"
#include "formats/ClubRecordsJson.h"
#include "formats/RuleSetJson.h"
#include "formats/StagingJson.h"
#include "text/StoredWords.h"

// The bounds keep a damaged or foreign row from overflowing a sum.

namespace battlesheet {
namespace {

constexpr int mostConditions = limits::traits + limits::tracks + limits::markers;
constexpr Within digit{0, 9};
constexpr Within someFigures{1, limits::figures};
constexpr Within figureCount{0, limits::figures};
constexpr Within figureChange{-limits::figures, limits::figures};
constexpr Within term{-limits::modifier, limits::modifier};
constexpr Within worked{-2 * limits::formulaValue, 2 * limits::formulaValue};
constexpr Within large{-100 * limits::hitTotal, 100 * limits::hitTotal};

} // namespace

void fields(Fields& object, Throw& it)
{
    object.need("name", it.name);
    object.need("total", it.total, large);
    object.need("source", it.source);
    object.may("faces", it.faces);
    object.may("verdict", it.verdict);
    object.may("judgedAt", it.judgedAt);
    object.may("best", it.best, figureCount);
}

void fields(Fields& object, Post& it)
{
    object.need("side", it.side);
    object.may("troop", it.troop);
}

void fields(Fields& object, Term& it)
{
    object.need("kind", it.kind);
    object.need("count", it.count, figureCount);
    object.need("each", it.each, it.count > 1 ? term : worked);
    object.may("name", it.name);
}

void fields(Fields& object, Unit& it)
{
    object.need("id", it.id);
    object.need("name", it.name);
    object.need("type", it.type);
    object.need("troop", it.troop);
    object.may("muskets", it.muskets, someFigures);
    object.may("player", it.player);
    object.may("notes", it.notes, Length{limits::noteLength});
    profileFields(object, it.profile);
    object.may("arrives", it.arrives, someBound);
    object.may("damage", it.damage);
    object.may("identity", it.identity);
}

void fields(Fields& object, Roster& it)
{
    object.need("figures", it.fullFigures, someFigures);
    object.need("stands", it.fullStands, someFigures);
    object.need("figuresPerStand", it.figuresPerStand, someFigures);
    object.need("ranks", it.ranks, someFigures);
    object.mayDiffer("counted", it.isCounted, true);
}

void fields(Fields& object, BoxChoice& it)
{
    object.need("unit", it.unit);
    object.need("box", it.box);
}

void fields(Fields& object, OfficerChoice& it)
{
    object.may("side", it.side);
    object.need("from", it.from);
}

void fields(Fields& object, BoxCrossed& it)
{
    object.need("unit", it.unit);
    object.need("box", it.box);
    object.need("boxes", it.boxes, figureCount);
    object.need("setLost", it.setLost);
}

void fields(Fields& object, BoxRestored& it)
{
    object.need("unit", it.unit);
    object.need("box", it.box);
    object.need("boxes", it.boxes, figureCount);
}

void fields(Fields& object, FiguresLost& it)
{
    object.need("unit", it.unit);
    object.need("figures", it.figures, figureChange);
    object.need("standsOff", it.standsOff, figureChange);
    object.need("malus", it.malus, figureCount);
}

void fields(Fields& object, StatusSet& it)
{
    object.need("unit", it.unit);
    object.need("status", it.status);
}

void fields(Fields& object, OfficersMoved& it)
{
    object.may("from", it.from);
    object.may("to", it.to);
    object.need("count", it.count, Within{1, limits::officers});
    object.need("cause", it.cause);
}

void fields(Fields& object, Acted& it)
{
    object.need("unit", it.unit);
    object.need("deed", it.deed);
}

void fields(Fields& object, RallyTried& it)
{
    object.need("unit", it.unit);
    object.mayDiffer("again", it.again, false);
}

void fields(Fields& object, TroopMoved& it)
{
    object.need("troop", it.troop);
    object.need("passed", it.passed);
}

void fields(Fields& object, Volleyed& it)
{
    object.need("unit", it.unit);
    object.need("target", it.target);
    object.need("firers", it.firers, figureCount);
    object.need("percent", it.percent, Within{0, 100});
    object.need("tenths", it.tenths, Within{0, 10 * limits::figures});
    object.need("tenthsCarried", it.tenthsCarried, digit);
    object.need("tenthsKept", it.tenthsKept, digit);
    object.need("casualties", it.casualties, figureCount);
    object.need("lostBefore", it.lostBefore, figureCount);
}

void fields(Fields& object, UnitJoined& it)
{
    object.need("unit", it.unit);
    object.need("roster", it.roster);
}

void fields(Fields& object, UnitEdited& it)
{
    object.need("unit", it.unit);
    object.may("name", it.name);
    object.may("troop", it.troop);
    object.may("muskets", it.muskets, figureCount);
    object.may("tenths", it.tenths, digit);
    object.may("note", it.note);
    object.may("player", it.player);
    object.may("profile", it.profile);
}

void fields(Fields& object, TrackMarked& it)
{
    object.need("unit", it.unit);
    object.need("track", it.track);
    object.need("boxes", it.boxes, figureChange);
    object.need("marked", it.marked, figureCount);
}

void fields(Fields& object, Counted& it)
{
    object.need("side", it.bearer.side);
    object.may("troop", it.bearer.troop);
    object.may("unit", it.bearer.unit);
    object.need("counter", it.counter);
    object.need("change", it.change, large);
    object.need("value", it.value, large);
}

void fields(Fields& object, Removed& it)
{
    object.need("unit", it.unit);
    object.may("reason", it.reason);
    object.mayDiffer("on", it.on, true);
}

void fields(Fields& object, HandfulSummed& it)
{
    object.need("unit", it.unit);
    object.may("dice", it.dice, Items{0, limits::formulaLength});
    object.may("number", it.number, Items{0, limits::formulaLength});
    object.mayDiffer("tellsOfEnemy", it.tellsOfEnemy, false);
}

void fields(Fields& object, Counting& it)
{
    object.need("need", it.need, worked);
    object.mayDiffer("under", it.under, false);
    object.may("reroll", it.reroll, worked);
}

void fields(Fields& object, HandfulThrown& it)
{
    object.need("unit", it.unit);
    object.need("name", it.handful.name);
    object.need("dice", it.handful.dice, figureCount);
    object.mayDiffer("sides", it.handful.sides, Handful().sides, figureCount);
    object.may("counting", it.handful.counting);
    object.mayDiffer("plus", it.handful.plus, 0, worked);
    object.need("throw", it.roll);
    object.may("luck", it.luck, large);
}

void fields(Fields& object, Said& it)
{
    object.may("unit", it.unit);
    object.need("text", it.text);
}

void fields(Fields& object, Concluded& it)
{
    object.may("values", it.values, Items{0, limits::steps});
}

void fields(Fields& object, Credited& it)
{
    object.may("unit", it.unit);
}

void fields(Fields& object, MarkerSet& it)
{
    object.may("unit", it.unit);
    object.may("troop", it.troop);
    object.need("marker", it.marker);
    object.need("on", it.on);
}

void fields(Fields& object, Broke& it)
{
    object.need("side", it.side);
    object.may("troop", it.troop);
}

void fields(Fields& object, HalfBoundEnded& it)
{
    object.need("bound", it.bound);
    object.need("activeSide", it.activeSide);
}

void fields(Fields& object, Decided& it)
{
    object.may("winner", it.winner);
    object.mayDiffer("ending", it.ending, ResultCause::Beaten);
    object.mayDiffer("points", it.points, {});
    object.may("reason", it.reason, Length{limits::noteLength});
}

void fields(Fields& object, ArrivalSet& it)
{
    object.need("unit", it.unit);
    object.may("bound", it.bound, someBound);
}

void fields(Fields& object, ObjectiveHeld& it)
{
    object.need("objective", it.objective);
    object.may("side", it.side);
}

void fields(Fields& /*object*/, DiceThrown& /*it*/) {}

void fields(Fields& object, Tested& it)
{
    object.need("kind", it.kind);
    object.need("troop", it.troop);
    object.may("unit", it.unit);
    object.need("level", it.level);
    object.may("modifiers", it.modifiers, Items{0, mostConditions});
    object.need("throw", it.roll);
}

void fields(Fields& object, Summed& it)
{
    object.need("kind", it.kind);
    object.need("unit", it.unit);
    object.need("target", it.target);
    object.need("terms", it.terms, Items{0, limits::modifiersAHit + mostConditions + 4});
    object.need("bites", it.bites, large);
}

void fields(Fields& object, Rolled& it)
{
    object.need("kind", it.kind);
    object.need("unit", it.unit);
    object.need("base", it.base, large);
    object.need("throw", it.roll);
}

void fields(Fields& object, Hit& it)
{
    object.may("unit", it.unit);
    object.need("target", it.target);
    object.need("total", it.total, large);
    object.need("kind", it.kind);
    object.need("fate", it.fate);
    object.need("count", it.count, Within{.lowest = 1});
}

void fields(Fields& object, Evaded& it)
{
    object.need("unit", it.unit);
    object.need("throw", it.roll);
    object.need("hits", it.hits, digit);
}

void fields(Fields& object, MeleeWon& it)
{
    object.need("winner", it.winner);
    object.need("loser", it.loser);
}

void fields(Fields& object, Bombarded& it)
{
    object.need("unit", it.unit);
    object.need("target", it.target);
    object.need("dice", it.dice, Within{1, limits::dice});
    object.need("throw", it.roll);
    object.need("range", it.range, Within{0, limits::range});
    object.need("maximum", it.maximum, figureCount);
    object.need("casualties", it.casualties, figureCount);
}

void fields(Fields& object, UnitDestroyed& it)
{
    object.need("unit", it.unit);
}

void fields(Fields& object, OptionsSet& it)
{
    // A row that does not name this option was written before there was one.
    if (object.reading())
        it.options.lateUnits = LateUnits::Ignored;
    object.need("options", it.options);
}

void fields(Fields& object, FiredAgain& it)
{
    object.need("unit", it.unit);
}

void convert(Json& json, ActionId& id)
{
    int number = qToUnderlying(id);
    convert(json, number, Within{0, 1'000'000'000});
    id = ActionId{number};
}

void fields(Fields& object, Author& it)
{
    object.need("seat", it.seat, Within{.lowest = 0});
    object.may("side", it.side);
    if (it.side > bothSides[1])
        object.fail("side", explain(local, {Reason::OutOfRange, {}, 0, 1}).cause);
    object.may("name", it.name);
}

void fields(Fields& object, Answer& answer)
{
    object.tagged("is", answer);
}

void fields(Fields& object, Effect& effect)
{
    object.tagged("is", effect);
}

void fields(Fields& object, Entry& entry)
{
    object.need("action", entry.action);
    object.may("answers", entry.answers);
    object.may("effects", entry.effects);
    object.may("by", entry.by);
    object.mayDiffer("id", entry.id, ActionId::None);
}

Result<Entry> readEntry(const QJsonObject& object)
{
    return fromJson<Entry>(object);
}

QJsonObject writeEntry(const Entry& entry)
{
    return toJson(entry);
}

} // namespace battlesheet
