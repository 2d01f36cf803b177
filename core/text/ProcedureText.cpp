#include "text/ProcedureText.h"

#include "battle/Ids.h"
#include "rules/SizeLimits.h"
#include "text/Error.h"

#include <limits>
#include <numeric>

namespace battlesheet {

namespace {

using FormulaOp = Formula::Op;

QString slipText(const Language& language, const FormulaSlip& slip)
{
    const std::string& it = slip.text;
    switch (slip.kind) {
        using enum FormulaSlip::Kind;
    case ValueExpected:
        return it.empty() ? language.tr("A number or a name is missing at the end.")
                          : language.say("A number or a name is missing before “%1”.", it);
    case OperatorExpected:
        return language.say("“%1” cannot come here. A sign such as + or a word such as “and” is missing.", it);
    case BracketNotClosed: return language.tr("This bracket is not closed.");
    case UnknownName: return language.say("Nothing is called “%1” here.", it);
    case NameTooEarly: return language.say("“%1” is not known until a later step.", it);
    case AmbiguousName: return language.say("“%1” could mean two things. Give one of them another id.", it);
    case UnknownFunction: return language.say("There is no function “%1”. There are min, max, abs and if.", it);
    case WrongArguments:
        return spelling(it) == "if" ? language.tr("“if” takes three values: if(test, yes, no).")
                                    : language.tr("“abs” takes one value.");
    case NotWhole: return language.say("“%1” is not a whole number.", it);
    case NumberTooLarge: break;
    }
    return language.say("“%1” is beyond the limit of %2.", it, limits::formulaValue);
}

/// How tightly an operator binds. A part that binds less tightly than its place asks for goes in brackets.
int bindingOf(FormulaOp op)
{
    switch (op) {
    case FormulaOp::If:
    case FormulaOp::Min:
    case FormulaOp::Max: return 0;
    case FormulaOp::Or: return 1;
    case FormulaOp::And: return 2;
    case FormulaOp::Plus:
    case FormulaOp::Minus: return 4;
    case FormulaOp::Times:
    case FormulaOp::Over: return 5;
    case FormulaOp::Number:
    case FormulaOp::Name:
    case FormulaOp::Negate:
    case FormulaOp::Abs: return 6;
    default: return 3;
    }
}

/// Puts one formula into words, as an amount or as a condition.
struct FormulaWriter {
    const Language& language;
    Formula formula;

    const FormulaName* tickAt(int place) const
    {
        const Formula::Node& node = formula.nodes[place];
        return node.op == FormulaOp::Name && formula.names[node.value].isTick ? &formula.names[node.value] : nullptr;
    }

    QString condition(int place, int binding = 0) const
    {
        const Formula::Node& node = formula.nodes[place];
        const auto compare = [&](const QString& pattern) {
            return language.fill(pattern, amount(node.first, 4), amount(node.second, 4));
        };
        const auto join = [&](const QString& pattern) {
            const int own = bindingOf(node.op);
            const QString both = language.fill(pattern, condition(node.first, own), condition(node.second, own));
            return own < binding ? u'(' + both + u')' : both;
        };
        switch (node.op) {
        case FormulaOp::Equal: return compare(language.tr("%1 is %2"));
        case FormulaOp::Unequal: return compare(language.tr("%1 is not %2"));
        case FormulaOp::Less: return compare(language.tr("%1 is less than %2"));
        case FormulaOp::AtMost: return compare(language.tr("%1 is %2 or less"));
        case FormulaOp::More: return compare(language.tr("%1 is more than %2"));
        case FormulaOp::AtLeast: return compare(language.tr("%1 is %2 or more"));
        case FormulaOp::And: return join(language.tr("%1 and %2"));
        case FormulaOp::Or: return join(language.tr("%1 or %2"));
        case FormulaOp::Not:
            return tickAt(node.first) ? tickText(*tickAt(node.first), false)
                                      : language.say("not (%1)", condition(node.first));
        default:
            return tickAt(place) ? tickText(*tickAt(place), true) : language.say("%1 is not %2", amount(place, 4), 0);
        }
    }

    QString tickText(const FormulaName& name, bool holds) const
    {
        const QString label = language.shippedName(name.label);
        if (name.source.kind == Source::Kind::Slot)
            return holds ? label : language.say("not %1", label);
        return language.fill(holds ? language.tr("%1 is %2") : language.tr("%1 is not %2"),
                             name.source.party == Party::Unit ? language.tr("the unit") : language.tr("the target"),
                             label);
    }

    QString amount(int place, int binding = 0) const
    {
        const QString text = bareAmount(place);
        return bindingOf(formula.nodes[place].op) < binding && !isConditional(place) ? u'(' + text + u')' : text;
    }

    /// It reads "1 if Close range".
    bool isConditional(int place) const
    {
        const int binding = bindingOf(formula.nodes[place].op);
        return tickAt(place) || (binding >= 1 && binding <= 3);
    }

    QString bareAmount(int place) const
    {
        const Formula::Node& node = formula.nodes[place];
        const auto isNumber = [&](int part) { return formula.nodes[part].op == FormulaOp::Number; };
        const auto between = [&](const char* sign) {
            return amount(node.first, bindingOf(node.op)) + sign + amount(node.second, bindingOf(node.op) + 1);
        };
        const auto limited = [&](const QString& pattern) {
            const bool limitIsFirst = isNumber(node.first);
            return language.fill(pattern, amount(limitIsFirst ? node.second : node.first),
                                 amount(limitIsFirst ? node.first : node.second, 4));
        };
        if (isConditional(place))
            return language.say("%1 (if %2)", 1, condition(place));
        switch (node.op) {
        case FormulaOp::Number: return language.display(node.value);
        case FormulaOp::Name: return meaningOf(language, formula.names[node.value]);
        case FormulaOp::Negate: return u'−' + amount(node.first, 6);
        case FormulaOp::Abs: return language.say("the size of (%1)", amount(node.first));
        case FormulaOp::Plus: return between(" + ");
        case FormulaOp::Minus: return between(" − ");
        case FormulaOp::Times:
            return isNumber(node.first) && isConditional(node.second)
                       ? language.say("%1 (if %2)", amount(node.first), condition(node.second))
                       : between(" × ");
        case FormulaOp::Over: return language.say("%1, rounded down", between(" ÷ "));
        case FormulaOp::Min: return limited(language.tr("%1, but at most %2"));
        case FormulaOp::Max: return limited(language.tr("%1, but at least %2"));
        default:
            return language.say("%1 if %2, and otherwise %3", amount(node.second, 1), condition(node.first),
                                amount(node.third));
        }
    }
};

class ProcedureWriter {
public:
    ProcedureWriter(const Language& language, const RuleSet& rules, const Procedure& procedure)
        : m_language(language), m_rules(rules), m_procedure(procedure), m_names(formulaNamesOf(rules, procedure))
    {
    }

    std::vector<ProcedureLine> lines() const
    {
        std::vector<ProcedureLine> all;
        if (!m_procedure.needs.empty())
            all.push_back({m_language.say("Only if %1.", condition(m_procedure.needs))});
        for (const Ask& ask : m_procedure.asks) {
            QStringList choices;
            for (const AskChoice& choice : ask.choices)
                choices << m_language.shippedName(choice.name) + u' ' + m_language.display(choice.value);
            if (ask.most)
                choices << m_language.say("%1 to %2", ask.least, *ask.most);
            if (!choices.isEmpty())
                all.push_back({m_language.say("%1: %2", m_language.shippedName(ask.name), choices.join(", ")) + u'.'});
        }
        for (const ProcedureStep& step : m_procedure.steps)
            all.push_back(lineOf(step));
        return all;
    }

private:
    QString write(const std::string& text, bool asCondition) const
    {
        const auto formula = readFormula(text, m_names, std::numeric_limits<int>::max());
        if (!formula)
            return display(text);
        const FormulaWriter writer{m_language, *formula};
        return asCondition ? writer.condition(formula->root()) : writer.amount(formula->root());
    }
    QString amount(const std::string& text) const { return write(text, false); }
    QString condition(const std::string& text) const { return write(text, true); }

    QString who(std::optional<Party> party) const
    {
        return party.value_or(m_procedure.usualParty()) == Party::Unit ? m_language.tr("the unit")
                                                                       : m_language.tr("the target");
    }

    template <class Item>
    QString nameIn(const std::vector<Item>& items, const std::string& id) const
    {
        const Item* item = findById(items, id);
        return m_language.shippedName(item ? item->name : id);
    }

    /// It begins in lower case, and has no full stop.
    QString clauseOf(const ProcedureStep& step) const
    {
        const QString does = std::visit([&](const auto& it) { return clause(step, it); }, step.does);
        return step.when.empty() ? does : m_language.say("if %1: %2", condition(step.when), does);
    }

    ProcedureLine lineOf(const ProcedureStep& step) const
    {
        const auto* table = std::get_if<TableStep>(&step.does);
        ProcedureLine line{!table ? clauseOf(step) + u'.'
                           : step.when.empty()
                               ? QString()
                               : m_language.say("if %1: %2", condition(step.when), QString()).trimmed()};
        if (!line.text.isEmpty())
            line.text[0] = line.text[0].toUpper();
        for (const TableStep::Row& row : table ? table->rows : std::vector<TableStep::Row>())
            line.rows.emplace_back(row.when.empty() ? m_language.tr("otherwise") : condition(row.when), outcomeOf(row));
        return line;
    }

    QString outcomeOf(const TableStep::Row& row) const
    {
        QStringList parts;
        for (const ProcedureStep& step : row.then)
            parts << clauseOf(step);
        const QString said = m_language.shippedName(row.say);
        if (parts.isEmpty())
            return said.isEmpty() ? m_language.tr("no effect") : said;
        return said.isEmpty() ? parts.join("; ") : m_language.say("%1: %2", said, parts.join("; "));
    }

    QString clause(const ProcedureStep& step, const ThrowStep& it) const
    {
        std::vector<int> plain(it.faces.size());
        std::iota(plain.begin(), plain.end(), 1);
        QStringList faces;
        for (const int face : it.faces)
            faces << m_language.display(face);
        bool isFixed = false;
        const int count = display(it.dice).toInt(&isFixed);
        QString dice = isFixed ? m_language.tr("%n (die|dice)", nullptr, count)
                               : m_language.say("as many dice as %1", amount(it.dice));
        if (it.faces != ThrowStep().faces)
            dice += " (" + (it.faces == plain ? m_language.say("%1 sides", it.faces.size()) : faces.join(", ")) + u')';

        QString text = m_language.say("%1: %2 throws %3", m_language.shippedName(step.name), who(it.by), dice);
        if (!it.plus.empty())
            text += m_language.say(", and adds %1", amount(it.plus));
        if (!it.need.empty())
            text += ". " + m_language.fill(it.under ? m_language.tr("Count those that show this or less: %1")
                                                    : m_language.tr("Count those that show this or more: %1"),
                                           amount(it.need));
        if (!it.reroll.empty())
            text += ". " + m_language.fill(
                               it.under ? m_language.tr("Throw a failed die again, once, if it shows this or more: %1")
                                        : m_language.tr("Throw a failed die again, once, if it shows this or less: %1"),
                               amount(it.reroll));
        return text;
    }

    QString clause(const ProcedureStep& step, const ValueStep& it) const
    {
        return m_language.fill(m_language.tr("%1 is %2", "defines a value"), m_language.shippedName(step.name),
                               amount(it.formula));
    }

    QString clause(const ProcedureStep& /*step*/, const TableStep& it) const
    {
        QStringList rows;
        for (const TableStep::Row& row : it.rows)
            rows << (row.when.empty() ? m_language.say("%1: %2", m_language.tr("otherwise"), outcomeOf(row))
                                      : m_language.say("if %1: %2", condition(row.when), outcomeOf(row)));
        return u'(' + rows.join("; ") + u')';
    }

    QString clause(const ProcedureStep& /*step*/, const ChangeStep& it) const
    {
        switch (it.change) {
        case Change::Mark:
            return m_language.say("%1 marks %2: %3", who(it.on), nameIn(m_rules.tracks, it.subject), amount(it.amount));
        case Change::Count:
            return m_language.say("%1 adds to %2: %3", who(it.on), nameIn(m_rules.counters, it.subject),
                                  amount(it.amount));
        case Change::Set: return m_language.say("%1 is marked “%2”", who(it.on), nameIn(m_rules.markers, it.subject));
        case Change::Clear:
            return m_language.say("%1 is no longer “%2”", who(it.on), nameIn(m_rules.markers, it.subject));
        case Change::Lose: return m_language.say("%1 loses figures: %2", who(it.on), amount(it.amount));
        case Change::Hit: return m_language.say("%1 takes a hit of %2", who(it.on), amount(it.amount));
        case Change::Remove: break;
        }
        return m_language.say("%1 is removed", who(it.on));
    }

    QString clause(const ProcedureStep& /*step*/, const SayStep& it) const { return m_language.shippedName(it.text); }

    QString clause(const ProcedureStep& /*step*/, const RunStep& it) const
    {
        const Procedure* called = findById(m_rules.procedures, it.procedure);
        QStringList with;
        for (const auto& [id, formula] : it.with)
            with << m_language.say("%1: %2", called ? nameIn(called->asks, id) : display(id), amount(formula));
        const QString text = m_language.say("%1 goes on to “%2”", who(it.on), nameIn(m_rules.procedures, it.procedure));
        return with.isEmpty() ? text : text + ", " + with.join(", ");
    }

    const Language& m_language;
    const RuleSet& m_rules;
    const Procedure& m_procedure;
    std::vector<FormulaName> m_names;
};

} // namespace

QString faultText(const Language& language, const ProcedureFault& fault)
{
    const auto asRefusal = [&](Reason reason) { return explain(language, {reason, fault.subject}).cause; };
    const QString name = language.shippedName(fault.subject);
    switch (fault.kind) {
        using enum ProcedureFault::Kind;
    case InFormula: return language.say("At character %1: %2", fault.slip.at + 1, slipText(language, fault.slip));
    case DuplicateId: return asRefusal(Reason::DuplicateId);
    case UnknownTrack: return asRefusal(Reason::UnknownTrack);
    case UnknownCounter: return asRefusal(Reason::UnknownCounter);
    case UnknownMarker: return asRefusal(Reason::UnknownMarker);
    case UnknownProcedure: return asRefusal(Reason::UnknownProcedure);
    case UnknownAsk: return language.say("That procedure does not ask for “%1”.", fault.subject);
    case RunsEarlier: return language.say("A procedure can run only a later one, and “%1” is not one.", name);
    case RunsWithWeapon: return language.say("“%1” names a weapon, so it cannot be run by another procedure.", name);
    case RunsWithoutTarget: return language.say("“%1” needs a target, and this procedure has none.", name);
    case NoTarget: return language.tr("This procedure has no target.");
    case NoSheet: return asRefusal(Reason::SheetNotPlayed);
    case TooManySteps: break;
    }
    return language.say("This is over the limit of %1 steps a procedure, with all that it runs.", limits::steps);
}

QString meaningOf(const Language& language, const FormulaName& name)
{
    QString what = language.shippedName(name.label);
    switch (name.source.kind) {
        using enum Source::Kind;
    case Slot:
        if (!name.isDetail)
            return what;
        return language.fill(name.text.ends_with(".best") ? language.tr("the best faces in %1")
                                                          : language.tr("the bare dice of %1"),
                             what);
    case WeaponStat: return language.say("the weapon’s %1", what);
    case WeaponCount: return language.tr("the number of weapons");
    case TrackMarked: what = language.say("%1 marked", what); break;
    case TrackLeft: what = language.say("%1 left", what); break;
    case TrackValue: what = language.say("%1 value", what); break;
    case Figures: what = language.tr("Figures"); break;
    case FiguresLost: what = language.tr("Figures lost"); break;
    case Stands: what = language.tr("Stands"); break;
    case Sets: what = language.tr("Sets"); break;
    case Officers: what = language.tr("Officers"); break;
    case Cost: what = language.tr("Points"); break;
    default: break;
    }
    return language.fill(
        name.source.party == Party::Unit ? language.tr("the unit’s %1") : language.tr("the target’s %1"), what);
}

std::vector<ProcedureLine> linesOf(const Language& language, const RuleSet& rules, const Procedure& procedure)
{
    return ProcedureWriter(language, rules, procedure).lines();
}

} // namespace battlesheet
