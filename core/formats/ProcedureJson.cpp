#include "formats/ProcedureJson.h"

#include "formats/RuleSetJson.h"
#include "rules/Program.h"
#include "text/ProcedureText.h"
#include "text/StoredWords.h"

#include <numeric>

namespace battlesheet {

namespace {

constexpr Within askedNumber{-limits::hitTotal, limits::hitTotal};

/// A formula's text, for which a plain number will do.
struct AsFormula {};

void convert(Json& json, std::string& formula, AsFormula /*form*/)
{
    if (json.reading() && json.value.isDouble())
        json.value = json.value.toVariant().toString();
    convert(json, formula, Length{limits::formulaLength, false});
}

/// A number of sides, or a list of faces.
struct AsDie {};

void convert(Json& json, std::vector<int>& faces, AsDie /*form*/)
{
    std::vector<int> plain(faces.size());
    std::iota(plain.begin(), plain.end(), 1);
    if (json.reading() ? json.value.isArray() : faces != plain) {
        convert(json, faces, Items{1, limits::faces}, Within{-limits::face, limits::face});
        return;
    }
    auto sides = static_cast<int>(faces.size());
    convert(json, sides, Within{1, limits::faces});
    faces.resize(sides);
    std::iota(faces.begin(), faces.end(), 1);
}

bool hasAmount(Change change)
{
    return change == Change::Mark || change == Change::Count;
}

/// A step's kind is told by the one key that says what it does.
void chooseKind(Fields& object, ProcedureStep& step)
{
    for (int change = 0; const char* key : wordsOf(Change{})) {
        if (object.has(key)) {
            step.does = ChangeStep{static_cast<Change>(change)};
            return;
        }
        ++change;
    }
    if (object.has("is"))
        step.does = ValueStep();
    else if (object.has("table"))
        step.does = TableStep();
    else if (object.has("run"))
        step.does = RunStep();
    else if (object.has("say"))
        step.does = SayStep();
}

} // namespace

void fields(Fields& object, ProcedureStep& step);

void fields(Fields& object, ThrowStep& step)
{
    object.need("throw", step.dice, AsFormula());
    object.mayDiffer("die", step.faces, ThrowStep().faces, AsDie());
    object.may("plus", step.plus, AsFormula());
    object.may("need", step.need, AsFormula());
    object.mayDiffer("under", step.under, false);
    object.may("reroll", step.reroll, AsFormula());
    object.mayDiffer("by", step.by, Party::Unit);
    if (!step.need.empty() && !step.plus.empty())
        object.fail("plus", local.tr("Dice are either counted against a need, or added up with a plus."));
    if (step.need.empty() && (step.under || !step.reroll.empty()))
        object.fail(step.under ? "under" : "reroll",
                    local.tr("This is only for dice that are counted against a need."));
}

void fields(Fields& object, ValueStep& step)
{
    object.need("is", step.formula, AsFormula());
}

void fields(Fields& object, TableStep::Row& row)
{
    object.may("if", row.when, AsFormula());
    object.may("say", row.say);
    object.may("then", row.then, Items{0, limits::steps});
}

void fields(Fields& object, TableStep& step)
{
    object.need("table", step.rows, Items{1, limits::steps});
}

void fields(Fields& object, ChangeStep& step)
{
    if (step.change == Change::Lose || step.change == Change::Hit)
        object.need(storedWord(step.change), step.amount, AsFormula());
    else
        object.need(storedWord(step.change), step.subject);
    if (hasAmount(step.change))
        object.need("add", step.amount, AsFormula());
    object.may("on", step.on);
}

void fields(Fields& object, SayStep& step)
{
    object.need("say", step.text, notBlank);
}

void fields(Fields& object, RunStep& step)
{
    object.need("run", step.procedure);
    object.may("with", step.with, Items{0, limits::asks}, AsFormula());
    object.may("on", step.on);
}

void fields(Fields& object, ProcedureStep& step)
{
    if (object.reading() && !object.has("throw"))
        chooseKind(object, step);
    if (std::holds_alternative<ThrowStep>(step.does) || std::holds_alternative<ValueStep>(step.does)) {
        idAndName(object, step);
    } else {
        object.may("id", step.id);
        object.may("name", step.name);
    }
    object.may("if", step.when, AsFormula());
    std::visit([&](auto& does) { fields(object, does); }, step.does);
}

void fields(Fields& object, AskChoice& choice)
{
    idAndName(object, choice);
    object.need("value", choice.value, askedNumber);
}

void fields(Fields& object, Ask& ask)
{
    idAndName(object, ask);
    object.may("most", ask.most, askedNumber);
    object.may("choices", ask.choices, Items{0, limits::listLength});
    requireUniqueIds(object, "choices", ask.choices);
    if (!ask.most) {
        // A tick may begin ticked.
        if (ask.choices.empty())
            object.mayDiffer("default", ask.usual, 0, Within{0, 1});
        return;
    }
    if (!ask.choices.empty())
        object.fail("most", local.tr("An ask has either a most or choices."));
    object.mayDiffer("least", ask.least, 0, askedNumber);
    if (ask.least > *ask.most)
        object.fail("most", explain(local, {Reason::OutOfRange, {}, ask.least, askedNumber.highest}).cause);
    if (object.reading())
        ask.usual = ask.least;
    object.mayDiffer("default", ask.usual, ask.least, Within{ask.least, *ask.most});
}

void fields(Fields& object, Procedure& procedure)
{
    idAndName(object, procedure);
    object.may("target", procedure.target);
    object.may("kind", procedure.kind);
    object.may("needs", procedure.needs, AsFormula());
    object.may("otherwise", procedure.otherwise);
    object.mayDiffer("weapon", procedure.weapon, false);
    object.mayDiffer("offered", procedure.offered, true);
    object.may("asks", procedure.asks, Items{0, limits::asks});
    object.need("steps", procedure.steps, Items{0, limits::steps});
}

void procedureFields(Fields& object, RuleSet& rules)
{
    object.may("procedures", rules.procedures, Items{0, limits::procedures});
    if (!object.isSound())
        return;
    if (const auto programs = programsOf(rules); !programs)
        object.fail(programs.error().path.c_str(), faultText(local, programs.error()));
}

} // namespace battlesheet
