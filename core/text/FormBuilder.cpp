#include "text/FormBuilder.h"

#include "battle/Verbs.h"
#include "text/Names.h"
#include "text/TypedNumbers.h"

#include <algorithm>

namespace battlesheet {

namespace {

Result<int> typedWhole(const Language& language, const QString& text)
{
    const QString trimmed = text.trimmed();
    const bool isNegative = trimmed.startsWith(u'-') || trimmed.startsWith(u'−');
    const auto number = typedDecimal(isNegative || trimmed.startsWith(u'+') ? trimmed.mid(1) : trimmed, language);
    if (!number || number->scaled % Decimal::scale != 0)
        return failure(language.say("“%1” is not a whole number.", text.left(limits::nameLength)));
    return static_cast<int>(number->scaled / Decimal::scale) * (isNegative ? -1 : 1);
}

} // namespace

const QStringList* FormBuilder::add(const QString& key, Kind kind, const QString& label, const QStringList& values,
                                    Options options)
{
    const auto found = m_filled.find(key);
    const QStringList* entered = found == m_filled.end() ? nullptr : &found->second;
    FormField& field =
        fields.emplace_back(FormField{key, kind, label, entered ? *entered : values, std::move(options), side});
    // What was chosen stays in sight, even if it could not be chosen now.
    for (const QString& id : kind == Kind::Choice || kind == Kind::Several ? field.values : QStringList()) {
        if (std::ranges::count(field.options, id, &FormOption::id) == 0)
            field.options.push_back({id, id});
    }
    return entered;
}

template <class Value, class Read>
void FormBuilder::line(const QString& key, const QString& label, Value& value, const QString& shown,
                       const QString& wanted, const Read& read)
{
    const bool isUnsaid = !wanted.isEmpty() && use == FormUse::Preparing && value == Value();
    const QStringList* entered = add(key, Kind::Number, label, {isUnsaid ? QString() : shown});
    if (!entered && !isUnsaid)
        return;
    const QString typed = entered ? entered->value(0).trimmed() : QString();
    const Result<Value> number =
        typed.isEmpty()
            ? failure(wanted.isEmpty() ? language.say("%1: %2", label, language.tr("It is missing.")) : wanted)
            : read(typed);
    if (number)
        value = *number;
    else if (!gap)
        gap = number.error();
}

void FormBuilder::choice(const QString& key, const QString& label, std::string& id, Options options)
{
    if (const QStringList* entered = add(key, Kind::Choice, label, {display(id)}, std::move(options)))
        id = entered->value(0).toStdString();
}

void FormBuilder::several(const QString& key, const QString& label, std::vector<std::string>& ids, Options options)
{
    QStringList values;
    for (const std::string& id : ids)
        values << display(id);
    if (options.empty() && values.isEmpty())
        return;
    if (const QStringList* entered = add(key, Kind::Several, label, values, std::move(options))) {
        ids.clear();
        for (const QString& id : *entered)
            ids.push_back(id.toStdString());
    }
}

void FormBuilder::tick(const QString& key, const QString& label, bool& isOn, Kind kind)
{
    if (const QStringList* entered = add(key, kind, label, isOn ? QStringList("on") : QStringList()))
        isOn = !entered->isEmpty();
}

void FormBuilder::whole(const QString& key, const QString& label, int& number, const QString& wanted)
{
    line(key, label, number, QString::number(number), wanted,
         [this](const QString& it) { return typedWhole(language, it); });
}

void FormBuilder::whole(const QString& key, const QString& label, std::optional<int>& number, int usual)
{
    int shown = number.value_or(usual);
    whole(key, label, shown);
    if (m_filled.contains(key))
        number = shown;
}

void FormBuilder::decimal(const QString& key, const QString& label, Decimal& number, const QString& wanted,
                          Options suggested)
{
    line(key, label, number, language.display(number), wanted,
         [this](const QString& it) { return typedDecimal(it, language); });
    fields.back().options = std::move(suggested);
    fields.back().takesSuggestions = true;
}

void FormBuilder::distance(const QString& key, const QString& label, Decimal& range, const QString& wanted)
{
    line(key, label, range, distanceText(language, battle.rules(), range), wanted,
         [this](const QString& it) { return typedDistance(language, battle.rules(), it); });
}

void FormBuilder::signedNumbers(const QString& key, const QString& label, std::vector<int>& numbers)
{
    QStringList shown;
    for (const int number : numbers)
        shown << (number < 0 ? "−" : "+") + QString::number(std::abs(number));
    const QStringList* entered = add(key, Kind::Signed, label, {shown.join(u' ')});
    if (!entered)
        return;
    const auto typed = typedModifiers(entered->value(0), language);
    if (!typed && !gap)
        gap = typed.error();
    numbers.clear();
    for (const Modifier& each : typed.value_or(Modifiers()))
        numbers.push_back(std::get<int>(each));
}

void FormBuilder::modifiers(const QString& key, const QString& label, Modifiers& modifiers, ModifierUse useOfModifiers)
{
    std::vector<int> numbers;
    std::vector<std::string> named;
    for (const Modifier& each : modifiers)
        std::visit(
            Overloaded{[&](int it) { numbers.push_back(it); }, [&](const std::string& it) { named.push_back(it); }},
            each);
    Options options;
    for (const NamedModifier& each : modifiersFor(battle.rules(), useOfModifiers))
        options.push_back(
            {display(each.id), language.shippedName(each.name) + u' ' + signedText(language, each.value)});

    signedNumbers(key, label, numbers);
    several(key + "Named", {}, named, std::move(options));
    if (m_filled.contains(key) || m_filled.contains(key + "Named")) {
        modifiers.assign(numbers.begin(), numbers.end());
        modifiers.insert(modifiers.end(), named.begin(), named.end());
    }
}

void FormBuilder::text(const QString& key, const QString& label, std::string& words)
{
    if (const QStringList* entered = add(key, Kind::Text, label, {display(words)}))
        words = entered->value(0).toStdString();
}

FormBuilder::Options FormBuilder::optionsOf(const std::vector<UnitIndex>& units) const
{
    Options options;
    for (const UnitIndex unit : units)
        options.push_back({display(battle.unit(unit).id), unitName(battle, unit)});
    return options;
}

} // namespace battlesheet
