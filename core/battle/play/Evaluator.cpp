#include "battle/play/Evaluator.h"

#include "battle/Conditions.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

namespace battlesheet {

namespace {

using Operator = Formula::Op;

constexpr std::array<std::string_view, 4> dashes{"-", "–", "—", "−"};
/// What may follow the number in a stat.
constexpr std::array<std::string_view, 14> numberEndings{"",   "+", "++", "-", "″",  "\"", "”",
                                                         "''", "'", "′",  "%", "cm", "in", "mm"};

std::string_view withoutSpaces(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// "4+", "12″" and "-1" are 4, 12 and -1, and a blank or a dash is 0.
std::optional<int> numberInStat(std::string_view text)
{
    text = withoutSpaces(text);
    const auto dash = std::ranges::find_if(dashes, [text](std::string_view it) { return text.starts_with(it); });
    const bool isNegative = dash != dashes.end();
    if (text.empty() || (isNegative && text == *dash))
        return 0;
    text.remove_prefix(isNegative ? dash->size() : text.starts_with('+') ? 1 : 0);
    unsigned number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || number > limits::formulaValue ||
        std::ranges::count(numberEndings, withoutSpaces(text.substr(end - text.data()))) == 0)
        return std::nullopt;
    return isNegative ? -static_cast<int>(number) : static_cast<int>(number);
}

int operandsOf(Operator op)
{
    if (op == Operator::Number || op == Operator::Name)
        return 0;
    return op == Operator::If ? 3 : op == Operator::Negate || op == Operator::Abs || op == Operator::Not ? 1 : 2;
}

} // namespace

int Evaluator::value(const Formula& formula, std::span<const int> slots)
{
    return formula.empty() ? 0 : value(formula, formula.root(), slots);
}

bool Evaluator::takes(const Program::Instruction& instruction, std::span<const int> slots)
{
    return (instruction.when.empty() || value(instruction.when, slots) != 0) &&
           (!instruction.whileStanding || !m_battle.isDestroyed(m_cast.of(*instruction.whileStanding)));
}

Handful Evaluator::handful(const Program::Instruction& instruction, std::span<const int> slots)
{
    const auto& roll = std::get<Program::Roll>(instruction.does);
    Handful handful{.dice = std::max(0, value(roll.dice, slots)), .sides = static_cast<int>(roll.faces.size())};
    if (handful.dice > limits::handful)
        handful.dice = refuse({.reason = Reason::TooManyDice, .low = handful.dice});
    handful.plus = value(roll.plus, slots);
    // With no dice there is nothing to need, and a stat that cannot be read does no harm.
    if (!roll.need.empty())
        handful.counting =
            handful.dice == 0 ? Counting()
                              : Counting{value(roll.need, slots), roll.under,
                                         roll.reroll.empty() ? std::nullopt : std::optional(value(roll.reroll, slots))};
    return handful;
}

int Evaluator::value(const Formula& formula, int place, std::span<const int> slots)
{
    const Formula::Node& node = formula.nodes[place];
    if (node.op == Operator::Number)
        return node.value;
    if (node.op == Operator::Name) {
        const Source& source = formula.names[node.value].source;
        return source.kind == Source::Kind::Slot ? slots[source.place] : remembered(source);
    }

    const std::int64_t left = value(formula, node.first, slots);
    const auto right = [&] { return std::int64_t{value(formula, node.second, slots)}; };
    const auto checked = [this](std::int64_t result) {
        return std::abs(result) > limits::formulaValue ? refuse({Reason::NumberTooLarge}) : static_cast<int>(result);
    };
    switch (node.op) {
    case Operator::Negate: return checked(-left);
    case Operator::Abs: return checked(std::abs(left));
    case Operator::Not: return int{left == 0};
    case Operator::Times: return checked(left * right());
    case Operator::Plus: return checked(left + right());
    case Operator::Minus: return checked(left - right());
    case Operator::Min: return checked(std::min(left, right()));
    case Operator::Max: return checked(std::max(left, right()));
    case Operator::Equal: return int{left == right()};
    case Operator::Unequal: return int{left != right()};
    case Operator::Less: return int{left < right()};
    case Operator::AtMost: return int{left <= right()};
    case Operator::More: return int{left > right()};
    case Operator::AtLeast: return int{left >= right()};
    case Operator::And: return int{left != 0 && right() != 0};
    case Operator::Or: return int{left != 0 || right() != 0};
    case Operator::If: return value(formula, left != 0 ? node.second : node.third, slots);
    case Operator::Over:
    case Operator::Number:
    case Operator::Name: break;
    }
    const std::int64_t divisor = right();
    if (divisor == 0)
        return refuse({Reason::DivisionByZero});
    return checked(left / divisor - (left % divisor != 0 && (left < 0) != (divisor < 0) ? 1 : 0));
}

Sum Evaluator::terms(const Formula& formula, std::span<const int> slots)
{
    Sum sum;
    if (!formula.empty())
        addTerms(sum, formula, formula.root(), 1, {}, slots);
    return std::ranges::all_of(sum, [](const Term& term) { return term.name.empty(); }) ? Sum() : sum;
}

/// Of a `min`, a `max` or an `if`, it follows the part that counts. `cause` names a term that has no name in it.
void Evaluator::addTerms(Sum& sum, const Formula& formula, int place, int sign, const std::string& cause,
                         std::span<const int> slots)
{
    const Formula::Node& node = formula.nodes[place];
    const int whole = value(formula, place, slots);
    if (node.op == Operator::Plus || node.op == Operator::Minus) {
        addTerms(sum, formula, node.first, sign, cause, slots);
        addTerms(sum, formula, node.second, node.op == Operator::Plus ? sign : -sign, cause, slots);
    } else if (node.op == Operator::Negate) {
        addTerms(sum, formula, node.first, -sign, cause, slots);
    } else if (node.op == Operator::Min || node.op == Operator::Max) {
        const bool isFirst =
            value(formula, node.first, slots) == whole &&
            (value(formula, node.second, slots) != whole || formula.nodes[node.second].op == Operator::Number);
        addTerms(sum, formula, isFirst ? node.first : node.second, sign, cause, slots);
    } else if (node.op == Operator::If) {
        const bool holds = value(formula, node.first, slots) != 0;
        addTerms(sum, formula, holds ? node.second : node.third, sign,
                 holds ? labelOf(formula, node.first, slots) : cause, slots);
    } else if (whole != 0) {
        const std::string label = labelOf(formula, place, slots);
        sum.push_back({TermKind::Modifier, 1, sign * whole, label.empty() ? cause : label});
    }
}

/// That of the first name in this part of the formula that is not 0. It reads nothing that working it out would not.
std::string Evaluator::labelOf(const Formula& formula, int place, std::span<const int> slots)
{
    const Formula::Node& node = formula.nodes[place];
    if (node.op == Operator::Name)
        return value(formula, place, slots) == 0 ? std::string() : formula.names[node.value].label;
    if (operandsOf(node.op) == 0 || node.op == Operator::Not)
        return {};
    std::string first = labelOf(formula, node.first, slots);
    const bool holds = value(formula, node.first, slots) != 0;
    if (!first.empty() || operandsOf(node.op) == 1 || (node.op == Operator::And && !holds) ||
        (node.op == Operator::Or && holds))
        return first;
    return labelOf(formula, node.op == Operator::If && !holds ? node.third : node.second, slots);
}

int Evaluator::remembered(const Source& source)
{
    for (const auto& [known, number] : m_read) {
        if (known == source)
            return number;
    }
    const int number = read(source);
    m_read.emplace_back(source, number);
    return number;
}

int Evaluator::read(const Source& source)
{
    const RuleSet& rules = m_battle.rules();
    const UnitIndex unit = m_cast.of(source.party);
    const UnitState& state = m_battle.state(unit);
    const Outfit outfit = m_battle.outfitOf(unit);
    const int counted = state.roster.isCounted ? 1 : 0;
    switch (source.kind) {
    case Source::Kind::Stat: return numberIn(outfit.stat(rules.stats[source.place]), rules.stats[source.place].name);
    case Source::Kind::WeaponStat: {
        const auto& stats = outfit.weapons().at(m_cast.weapon).stats;
        const auto text = stats.find(rules.stats[source.place].id);
        return text == stats.end() ? 0 : numberIn(text->second, rules.stats[source.place].name);
    }
    case Source::Kind::WeaponCount: return outfit.weapons().at(m_cast.weapon).count;
    case Source::Kind::Trait: return static_cast<int>(std::ranges::count(outfit.traits(), &rules.traits[source.place]));
    case Source::Kind::Marker: return int{hasReached(m_battle, unit, rules.markers[source.place].id)};
    case Source::Kind::Type: return int{m_battle.unit(unit).type == source.place};
    case Source::Kind::State:
        return int{hasReached(m_battle, unit, rules.tracks[source.place].states[source.state].id)};
    case Source::Kind::TrackMarked: return state.tracks.at(source.place).marked;
    case Source::Kind::TrackLeft: return state.tracks.at(source.place).boxes - state.tracks.at(source.place).marked;
    case Source::Kind::TrackValue: {
        const TrackMarks marks = state.tracks.at(source.place);
        return numberIn(valueInBox(rules.tracks[source.place], marks.boxes, marks.marked + 1),
                        rules.tracks[source.place].name);
    }
    case Source::Kind::Counter: return m_battle.count(m_battle.bearerOf(unit), source.place);
    case Source::Kind::Figures: return counted * state.roster.figures();
    case Source::Kind::FiguresLost: return state.roster.lost;
    case Source::Kind::Stands: return counted * state.roster.stands();
    case Source::Kind::Sets: return m_battle.setsLeft(unit);
    case Source::Kind::Officers: return m_battle.officersWith(unit);
    case Source::Kind::Cost: return outfit.cost();
    case Source::Kind::Slot: break;
    }
    return 0;
}

int Evaluator::numberIn(const std::string& text, const std::string& record)
{
    const auto number = numberInStat(text);
    return number ? *number : refuse({.reason = Reason::NotANumber, .subject = text, .record = record});
}

int Evaluator::refuse(Refusal refusal)
{
    if (!m_refusal)
        m_refusal = std::move(refusal);
    return 0;
}

std::optional<Refusal> Evaluator::refusalAt(const std::string& step) const
{
    std::optional<Refusal> refusal = m_refusal;
    if (refusal && refusal->record.empty())
        refusal->record = step;
    return refusal;
}

} // namespace battlesheet
