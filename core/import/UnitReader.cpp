#include "import/UnitReader.h"

#include "battle/Muster.h"
#include "import/Counts.h"
#include "rules/Features.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int mostMen = 100'000'000;

Result<> readStrength(const UnitFields& fields, std::optional<int> ratio, UnitPlan& unit)
{
    const bool needsMen =
        !fields.counts.contains(Column::Figures) && (ratio || !fields.counts.contains(Column::Stands));
    std::map<Column, std::optional<int>> counts;
    for (const auto& [column, written] : fields.counts) {
        const auto count = countOf(written, column);
        if (count)
            counts[column] = *count;
        else if (column != Column::Men || needsMen)
            return failure(count.error());
    }
    unit.stands = counts[Column::Stands];
    unit.figures = counts[Column::Figures];
    unit.figuresPerStand = counts[Column::FiguresPerStand];
    unit.ranks = counts[Column::Ranks].value_or(unit.ranks);
    unit.muskets = counts[Column::Muskets];
    if (const auto men = counts[Column::Men]; men && needsMen) {
        if (!ratio)
            return failure(local.tr("Say how many men a figure stands for, or 1 if these are figures."),
                           fields.counts.at(Column::Men).title);
        unit.figures = std::max(1, (*men + *ratio / 2) / *ratio);
    }
    return unit.figures > limits::figures ? failure(explain(local, {Reason::TooManyFigures, unit.name})) : Result<>();
}

Result<> readProfile(const UnitFields& fields, const RuleSet& rules, Profile& profile)
{
    for (const auto& [field, written] : fields.profile) {
        QString text = written.text;
        // Boxes may be in groups, as "5+2+2", and a state may be at the "last".
        if (field.isNumber() && !text.contains(u'+') && text != u"last") {
            const auto number =
                readCount(text, field.kind == ProfileField::Kind::Cost ? Thousands::Expected : Thousands::Unlikely);
            if (!number)
                return failure(number.error().cause, written.title);
            text = QString::number(*number);
        }
        if (const auto set = field.set(profile, rules, text); !set)
            return failure(set.error().cause, written.title);
    }
    addTraits(fields.description.traits, profile.traits);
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
        return failure(
            explain(local, {Reason::TooManyFigures, field.text.left(limits::nameLength).toStdString()}).cause,
            field.title);
    if (*value < least || *value > most)
        return failure(explain(local, {Reason::OutOfRange, {}, least, most}).cause, field.title);
    return static_cast<int>(*value);
}

bool needsStrength(const RuleSet& rules)
{
    return hasFeature(rules, Feature::Stands) && std::ranges::count(rules.types, 1, &UnitType::figuresPerStand) == 0;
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
                  .profile = fields.given,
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
            roster.error().subject = local.shippedName(type.name).toStdString();
        const bool isOfMuskets = roster.error().key == "muskets";
        return failure(explain(local, roster.error()).cause,
                       isOfMuskets ? fields.counts.at(Column::Muskets).title : QString());
    }
    return unit;
}

QStringList readStrengthCell(const WrittenField& cell, Column column, UnitFields& unit)
{
    unit.counts[column] = cell;
    if (cell.text.size() > limits::nameLength || readCount(cell.text, Thousands::Expected))
        return {};

    QString text = cell.text.simplified();
    QStringList remarks = takeFootnotes(text);
    Phrase phrase(text);
    LineCounts counts = takeCounts(phrase, column);
    const auto isTaken = [&](const auto& count) { return count.first != column && unit.counts.contains(count.first); };
    if ((counts.strength.empty() && counts.guns.isEmpty()) || std::ranges::any_of(counts.strength, isTaken))
        return {};
    for (const PhrasePiece& piece : phrase.pieces()) {
        // "4 + 1" has no one number.
        if (std::ranges::any_of(piece.text, [](QChar each) { return each.isDigit(); }) && !piece.isAside &&
            piece.text != counts.guns)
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
