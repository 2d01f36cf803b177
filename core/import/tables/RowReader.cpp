#include "import/tables/RowReader.h"

#include "import/Counts.h"
#include "import/UnitReader.h"
#include "import/tables/ProfileColumns.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {

RowReader::RowReader(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices)
    : m_sheet(sheet), m_rules(rules), m_choices(choices), m_glossary(rules, choices.types)
{
    for (qsizetype at = 0; at < std::ssize(sheet.layout.columns); ++at) {
        if (auto field = profileFieldOf(sheet, at, rules))
            m_profileFields.emplace(at, std::move(*field));
        else
            m_places[sheet.layout.columns[at]].push_back(at);
    }
    // A troop has one small number of Officers. A historian gives each battalion its own, beside its men.
    constexpr int mostTokensLikely = 8;
    const TableRow* above = nullptr;
    for (const TableRow& row : sheet.body()) {
        const int officers = text(row, Column::Officers).toInt();
        const auto isAsAbove = [&](Column it) { return text(row, it).isEmpty() || text(row, it) == text(*above, it); };
        if ((officers > mostTokensLikely && sheet.layout.has(Column::Men)) ||
            (officers > 0 && above && !isAsAbove(Column::Officers) && std::ranges::all_of(formations, isAsAbove)))
            m_headCounts = m_places.take(Column::Officers);
        above = officers > 0 && !sheet.layout.isExport() && !strengthText(row).isEmpty() ? &row : nullptr;
    }
}

std::vector<Remark> RowReader::checkLayout() const
{
    const ColumnLayout& layout = m_sheet.layout;
    std::vector<Remark> remarks;
    const auto refuse = [&](const QString& words) { remarks.push_back({0, words, true}); };
    if (layout.score() == 0) {
        refuse(local.tr("No column of unit names or types was found. Head the columns Troop, Unit, Type and Stands, or "
                        "say what each one holds."));
        return remarks;
    }
    for (const Column column : m_places.keys()) {
        const bool mayRepeat =
            column == Column::Unused || column == Column::Type || column == Column::Notes || column >= Column::Profile;
        if (m_places[column].size() < 2 || mayRepeat)
            continue;
        const QString first = titleOf(m_places[column][0]);
        const QString second = titleOf(m_places[column][1]);
        if (column == Column::Unit)
            remarks.push_back({0, local.say("A unit's name is made of the columns “%1” and “%2”.", first, second)});
        else
            refuse(local.say("The columns “%1” and “%2” both hold “%3”. Use only one.", first, second, nameOf(column)));
    }
    if (!layout.hasStrength() && needsStrength(m_rules))
        refuse(local.tr("No column of stands, figures or men was found."));
    for (qsizetype at = 0; at < std::ssize(layout.columns); ++at) {
        if (m_headCounts.contains(at))
            remarks.push_back(
                {0,
                 local.say("The column “%1” counts each unit's own officers, not a troop's Officers, and is not used.",
                           titleOf(at))});
        else if (!isUsed(at) && !m_sheet.headerOf(at).isEmpty())
            remarks.push_back({0, local.say("The column “%1” is not used.", titleOf(at))});
        else if (m_places[Column::Men].contains(at) && layout.has(Column::Figures))
            remarks.push_back({0, local.say("The column “%1” is used only where no figures are given.", titleOf(at))});
    }
    return remarks;
}

bool RowReader::isUsed(qsizetype column) const
{
    const ColumnLayout& layout = m_sheet.layout;
    const Column held = layout.columns.at(column);
    if (m_profileFields.contains(column))
        return true;
    if (held == Column::Men)
        return menPerFigure(m_rules.types.front(), m_rules, m_choices) || !layout.has(Column::Stands);
    return held != Column::Unused && held != Column::Profile && !m_headCounts.contains(column);
}

QString RowReader::titleOf(qsizetype column) const
{
    const QString title = m_sheet.layout.header ? m_sheet.headerOf(column) : nameOf(m_sheet.layout.columns[column]);
    return title.isEmpty() ? columnLetters(column) : title;
}

WrittenField RowReader::field(const TableRow& row, Column column) const
{
    const QString cell = text(row, column);
    return {cell, cell.isEmpty() ? QString() : titleOf(m_places.value(column).front())};
}

QString RowReader::text(const TableRow& row, Column column) const
{
    QStringList parts;
    for (const qsizetype at : m_places.value(column)) {
        // A strength that is merged over several units may be shared or be that of each.
        if (const QString cell = isStrength(column) ? row.cell(at) : row.mergedNumbers.value(at, row.cell(at));
            !cell.isEmpty() && !parts.contains(cell))
            parts.append(cell);
    }
    return parts.join(", ");
}

Result<std::optional<int>> RowReader::count(const TableRow& row, Column column) const
{
    WrittenField cell = field(row, column);
    if (isBlank(cell.text))
        return std::nullopt;
    // "2 Officers"
    if (const qsizetype space = cell.text.lastIndexOf(u' '); space > 0 && columnFor(cell.text.mid(space + 1)) == column)
        cell.text.truncate(space);
    return countOf(cell, column).map([](int count) { return std::optional(count); });
}

std::optional<int> RowReader::arrival(const TableRow& row, Column column) const
{
    const QString cell = text(row, column);
    if (cell.isEmpty() || cell.size() > limits::nameLength)
        return std::nullopt;
    for (const QString& words : {cell, "arrives " + cell}) {
        Phrase phrase(words);
        if (const auto bound = takeArrival(phrase); bound && phrase.pieces().empty())
            return bound;
    }
    return std::nullopt;
}

QString RowReader::strengthText(const TableRow& row) const
{
    QStringList cells{text(row, Column::Stands), text(row, Column::Figures), text(row, Column::Men)};
    cells.removeIf(isBlank);
    return cells.join(", ");
}

UnitDescription RowReader::describe(const TableRow& row)
{
    const QString written = text(row, Column::Type);
    if (written.isEmpty() || (isDash(written) && !m_sheet.layout.isExport()))
        return {};
    const UnitDescription whole = m_glossary.describeType(written);
    // "Arm" and "Troop type" together may say too much, where one of them is enough.
    for (const qsizetype at : m_places.value(Column::Type)) {
        const bool isUnsure = !whole.type || !whole.notes.isEmpty();
        if (const UnitType* type = isUnsure && row.cell(at) != written ? typeNamed(m_rules, row.cell(at)) : nullptr;
            type && type != whole.type)
            return {type, UnitDescription::Basis::Known, written, whole.traits, {written}};
    }
    return whole;
}

UnitFields RowReader::fields(const TableRow& row, QStringList& remarks)
{
    UnitFields unit{.description = describe(row)};
    for (const Column column : strengths) {
        if (const WrittenField cell = field(row, column); !isBlank(cell.text))
            remarks += readStrengthCell(cell, column, unit);
    }
    for (const Column column : {Column::FiguresPerStand, Column::Ranks, Column::Muskets}) {
        const auto read = count(row, column);
        if (WrittenField cell = field(row, column); !read || *read)
            unit.counts[column] = {read ? QString::number(**read) : cell.text, cell.title};
    }
    for (const auto& [at, profileField] : m_profileFields) {
        const bool isCost = profileField.kind == ProfileField::Kind::Cost;
        const QString cell = isCost ? row.cell(at) : row.mergedNumbers.value(at, row.cell(at));
        if (isCost && !isBlank(cell) && readCount(cell, Thousands::Expected).value_or(-1) < 0)
            unit.description.notes.append(titleOf(at) + ": " + cell);
        else if (profileField.kind == ProfileField::Kind::Stat ? !cell.isEmpty() : !isBlank(cell))
            unit.profile.emplace_back(profileField, WrittenField{cell, titleOf(at)});
        // A list's own words for quality need not be these rules' traits, so they do not stop the import.
        if (Profile own;
            profileField.kind == ProfileField::Kind::Traits && !isBlank(cell) && profileField.set(own, m_rules, cell)) {
            for (const std::string& id : own.traits) {
                if (!findById(m_rules.traits, id) && m_unknownTraits.insert(id).second)
                    remarks << local.say("These rules have no trait “%1”, so it is left out.", id);
            }
        }
    }
    unit.player = text(row, Column::Player).simplified();
    unit.notes = field(row, Column::Notes);

    unit.arrives = arrival(row, Column::Arrives);
    if (const WrittenField cell = field(row, Column::Arrives); !unit.arrives && !isBlank(cell.text)) {
        remarks.append(
            local.say("“%1” is not the number of a bound, and is only kept as a note.", shortened(cell.text)));
        unit.description.notes.append(cell.title + ": " + cell.text);
    }
    for (const qsizetype at : m_places.value(Column::Quality)) {
        if (isBlank(row.cell(at)))
            continue;
        const UnitDescription quality = m_glossary.describeQuality(row.cell(at));
        addTraits(quality.traits, unit.description.traits);
        // A grade such as "B" or "7" means nothing without its header.
        for (const QString& note : quality.notes)
            unit.description.notes.append(note.size() > 2 ? note : titleOf(at) + ": " + note);
    }
    return unit;
}

Result<TroopFacts> RowReader::facts(const TableRow& row) const
{
    static const QRegularExpression colourCode(R"(\A#[0-9a-fA-F]{6}\z)");
    const auto officers = count(row, Column::Officers);
    const auto reserve = count(row, Column::Reserve);
    if (!officers || !reserve)
        return failure(officers ? reserve.error() : officers.error());
    const QString colour = text(row, Column::Colour);
    return TroopFacts{*officers, *reserve, colour.contains(colourCode) ? colour : QString()};
}

} // namespace battlesheet
