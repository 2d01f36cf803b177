#include "import/UnitReader.h"

#include "battle/Muster.h"
#include "import/Counts.h"
#include "rules/Features.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int mostMen = 100'000'000;

Result<std::optional<int>> countIn(const UnitFields& fields, Column column)
{
    const auto found = fields.counts.find(column);
    if (found == fields.counts.end())
        return std::nullopt;
    return countOf(found->second, column).map([](int count) { return std::optional(count); });
}

Result<> readStrength(const UnitFields& fields, std::optional<int> ratio, UnitPlan& unit)
{
    std::optional<int> ranks;
    for (const auto& [column, value] :
         {std::pair(Column::Stands, &unit.stands), std::pair(Column::Figures, &unit.figures),
          std::pair(Column::FiguresPerStand, &unit.figuresPerStand), std::pair(Column::Ranks, &ranks),
          std::pair(Column::Muskets, &unit.muskets)}) {
        const auto read = countIn(fields, column);
        if (!read)
            return failure(read.error());
        *value = *read;
    }
    unit.ranks = ranks.value_or(unit.ranks);

    if (!unit.figures && (ratio || !unit.stands)) {
        const auto men = countIn(fields, Column::Men);
        if (!men)
            return failure(men.error());
        if (*men && !ratio)
            return failure(Tr::tr("Say how many men a figure stands for, or 1 if these are figures."),
                           fields.counts.at(Column::Men).title);
        if (*men)
            unit.figures = std::max(1, (**men + *ratio / 2) / *ratio);
    }
    if (unit.figures > limits::figures)
        return failure(explain({Reason::TooManyFigures, unit.name}));
    return {};
}

Result<> readProfile(const UnitFields& fields, const RuleSet& rules, Profile& profile)
{
    for (const auto& [field, written] : fields.profile) {
        QString text = written.text;
        if (field.isNumber()) {
            const auto number = readCount(text, Thousands::Unlikely);
            if (!number)
                return failure(number.error().cause, written.title);
            text = QString::number(*number);
        }
        if (const auto set = field.set(profile, rules, text); !set)
            return failure(set.error().cause, written.title);
    }
    for (const std::string& trait : fields.description.traits) {
        if (std::ranges::count(profile.traits, trait) == 0)
            profile.traits.push_back(trait);
    }
    dropUnknown(profile, rules);
    return {};
}

} // namespace

Result<int> countOf(const WrittenField& field, Column column)
{
    const bool large = column == Column::Figures || column == Column::Men || column == Column::Muskets;
    const auto value = readCount(field.text, large ? Thousands::Expected : Thousands::Unlikely);
    if (!value)
        return failure(value.error().cause, field.title);

    const bool officers = column == Column::Officers || column == Column::Reserve;
    const int least = officers ? 0 : 1;
    const int most = officers ? limits::officers : column == Column::Men ? mostMen : limits::figures;
    if (*value > most && (column == Column::Figures || column == Column::Stands))
        return failure(explain({Reason::TooManyFigures, field.text.left(limits::nameLength).toStdString()}).cause,
                       field.title);
    if (*value < least || *value > most)
        return failure(explain({Reason::OutOfRange, {}, least, most}).cause, field.title);
    return static_cast<int>(*value);
}

std::optional<int> menPerFigure(const UnitType& type, const RuleSet& rules, const ImportChoices& choices)
{
    const bool oneToOne = type.figuresPerStand == 1 || (rules.plays.volleys && !rules.plays.sheet);
    return choices.menPerFigure || !oneToOne ? choices.menPerFigure : 1;
}

Result<UnitPlan> planOf(const UnitFields& fields, const UnitType& type, const RuleSet& rules,
                        const ImportChoices& choices)
{
    QStringList allNotes = QStringList(fields.notes.text) + fields.description.notes;
    allNotes.removeAll(QString());
    const auto name = withinLimit(fields.name, limits::nameLength);
    const auto player = withinLimit(fields.player, limits::nameLength);
    const auto notes = withinLimit(allNotes.join(", "), limits::noteLength);
    if (!name || !player)
        return failure(name ? player.error() : name.error());
    if (!notes)
        return failure(notes.error().cause, fields.notes.title);

    UnitPlan unit{.name = name->toStdString(),
                  .type = type.id,
                  .player = player->toStdString(),
                  .notes = notes->toStdString(),
                  .arrives = fields.arrives};
    if (const auto read = readStrength(fields, menPerFigure(type, rules, choices), unit); !read)
        return failure(read.error());
    // A skirmisher is one man, and his list need not say so.
    if (!unit.stands && !unit.figures && type.figuresPerStand == 1 && hasFeature(rules, Feature::Stands))
        unit.stands = 1;
    if (const auto read = readProfile(fields, rules, unit.profile); !read)
        return failure(read.error());
    if (auto roster = rosterOf(unit, type, rules); !roster) {
        if (unit.name.empty())
            roster.error().subject = localName(type.name).toStdString();
        const bool isOfMuskets = roster.error().key == "muskets";
        return failure(explain(roster.error()).cause,
                       isOfMuskets ? fields.counts.at(Column::Muskets).title : QString());
    }
    return unit;
}

QStringList readStrengthCell(const WrittenField& cell, Column column, UnitFields& unit)
{
    const bool isPlain = std::ranges::all_of(cell.text, [](QChar each) { return each.isDigit(); });
    unit.counts[column] = cell;
    if (isPlain || cell.text.size() > limits::nameLength || readCount(cell.text, Thousands::Expected))
        return {};

    QString text = cell.text.simplified();
    QStringList remarks = takeFootnotes(text);
    Phrase phrase(text);
    LineCounts counts = takeCounts(phrase, BareNumbers::Anywhere);
    if (!counts.bare.isEmpty())
        counts.strength[column] = counts.bare;
    const auto isTaken = [&](const auto& count) { return count.first != column && unit.counts.contains(count.first); };
    if ((counts.strength.empty() && counts.guns.isEmpty()) || std::ranges::any_of(counts.strength, isTaken))
        return {};
    for (const PhrasePiece& piece : phrase.pieces()) {
        // "4 + 1" has no one number.
        const bool hasDigit = std::ranges::any_of(piece.text, [](QChar each) { return each.isDigit(); });
        if (hasDigit && !piece.isAside && piece.text != counts.guns)
            return {};
        counts.notes.append(piece.text);
    }

    unit.counts.erase(column);
    for (const auto& [measure, digits] : counts.strength)
        unit.counts[measure] = {digits, cell.title};
    unit.copies = std::max(unit.copies, counts.copies);
    unit.isBattery |= !counts.guns.isEmpty();
    if (!counts.notes.isEmpty())
        unit.description.notes.append(cell.text.simplified());
    return remarks;
}

} // namespace battlesheet
