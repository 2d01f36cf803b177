#include "import/Outline.h"

#include "import/Vocabulary.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace battlesheet {
namespace {

constexpr std::array outlineColumns{Column::Side, Column::TroopNumber, Column::Troop,   Column::Unit,
                                    Column::Type, Column::Stands,      Column::Figures, Column::Men};
constexpr qsizetype longestLine = 4 * limits::nameLength;

struct Line {
    int number = 0;
    int indent = 0;
    QString text;
    /// Empty for a heading.
    std::map<Column, QString> unit;
    /// The heading that it stands under, by its place among the lines.
    std::optional<std::size_t> parent;
    bool holdsUnits = false;
    /// "2 x Hastati" are two units.
    int copies = 1;
};

QString trimmedOfMarks(QStringView text)
{
    constexpr QStringView marks = u" -–—:,;|";
    while (!text.isEmpty() && (marks.contains(text.front()) || QStringView(u")]").contains(text.front())))
        text = text.mid(1);
    while (!text.isEmpty() && (marks.contains(text.back()) || QStringView(u"([").contains(text.back())))
        text.chop(1);
    return text.toString();
}

/// "4 bases of 6 figures", "4 bases, 6 figures each" and "4 x 6 figures" all become "4 bases 24 figures".
QString multipliedOut(QString text)
{
    const auto pattern = [](const QString& between, const QString& after) {
        return QRegularExpression(
            QString(R"((?<![\w.,])(?<stands>\d{1,4}) ?%1 ?(?<each>\d{1,5}) ?(?<what>\p{L}+)\b%2)").arg(between, after),
            QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    };
    static const QString each = R"((?: (?:each|apiece|chacun|chacune|ciascuna|(?:per|a|pro|je|par) (?<per>\p{L}+))\b))";
    static const std::array forms{
        pattern(R"((?<base>\p{L}+),? (?:of|de|à|a|da|di|zu|je|zu je|mit je|x|×|@))", each + u'?'),
        pattern(R"((?<base>\p{L}+),?)", each), pattern("(?<base>)[x×]", "(?<per>)")};
    for (const QRegularExpression& form : forms) {
        const auto match = form.match(text);
        const auto isStand = [&](const char* group) {
            return match.captured(group).isEmpty() || columnFor(match.captured(group)) == Column::Stands;
        };
        const Column counted = columnFor(match.captured("what"));
        if ((counted != Column::Figures && counted != Column::Men) || !isStand("base") || !isStand("per"))
            continue;
        const int all = match.captured("stands").toInt() * match.captured("each").toInt();
        return text.replace(match.capturedStart(), match.capturedLength(),
                            match.captured("stands") + " bases " + QString::number(all) + u' ' +
                                match.captured("what"));
    }
    return text;
}

std::map<Column, QString> unitIn(const QString& text)
{
    static const QRegularExpression strength(R"((?<![\w.,])(\d+(?:[.,'’]\d+)*) ?[x×]? ?(\p{L}+)\b\.?)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression typeAtEnd(R"(\A(.*)( [-–—] |[:(\[]|,)(.*)\z)");
    static const QRegularExpression padding(R"(\A(of |de |di |d['’])|[()\[\]]|\.\z)");
    std::map<Column, QString> unit;
    QString name;
    QString type;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : strength.globalMatch(text)) {
        const Column column = columnFor(match.captured(2));
        if ((column != Column::Stands && column != Column::Figures && column != Column::Men) || unit.contains(column))
            continue;
        (unit.empty() ? name : type) += u' ' + trimmedOfMarks(text.mid(end, match.capturedStart() - end));
        unit[column] = match.captured(1);
        end = match.capturedEnd();
    }
    if (unit.empty())
        return unit;
    type = trimmedOfMarks(trimmedOfMarks(type + u' ' + trimmedOfMarks(text.mid(end))).remove(padding));

    // "17e Ligne: medium infantry, 4 bases". After a mere comma there may be only more of the name.
    const auto split = typeAtEnd.match(name);
    if (type.isEmpty() && split.hasMatch() && (split.captured(2) != u',' || describesType(split.captured(3)))) {
        type = trimmedOfMarks(split.captured(3).remove(padding));
        name = split.captured(1);
    } else if (type.isEmpty() && describesType(name)) {
        type = name;
    }
    unit[Column::Unit] = trimmedOfMarks(name);
    unit[Column::Type] = type;
    return unit;
}

Line lineOf(int number, QStringView written)
{
    static const QRegularExpression bullet(R"(\A(#{1,6}|[-*+•◦▪·–—]) )");
    constexpr int tabWidth = 4;
    Line line{.number = number, .text = written.left(longestLine).toString().simplified()};
    for (qsizetype at = 0; at < written.size() && written[at].isSpace(); ++at)
        line.indent += written[at] == u'\t' ? tabWidth - line.indent % tabWidth : 1;
    if (const auto match = bullet.match(line.text); match.hasMatch()) {
        // Markdown's headings stand above all else, by their number of signs, and a bullet sets its line in.
        line.indent = line.text.startsWith(u'#') ? static_cast<int>(match.capturedLength()) - 10 : line.indent + 1;
        line.text.remove(0, match.capturedLength());
    }
    static const QRegularExpression several(R"(\A([1-9][0-9]?) ?[x×] )");
    line.unit = unitIn(multipliedOut(line.text));
    if (const auto match = several.match(line.text);
        match.hasMatch() && !line.unit.empty() && line.unit[Column::Unit].startsWith(match.captured())) {
        line.copies = match.captured(1).toInt();
        line.unit = unitIn(multipliedOut(line.text.mid(match.capturedLength())));
    }
    return line;
}

Result<std::vector<Line>> linesOf(QStringView text)
{
    std::vector<Line> lines;
    const QString unified = text.toString().replace("\r\n", "\n").replace(u'\r', u'\n');
    int number = 0;
    for (const QStringView written : QStringView(unified).tokenize(u'\n')) {
        ++number;
        if (written.trimmed().isEmpty())
            continue;
        if (lines.size() > 3 * limits::units)
            return failure(explain({Reason::TooManyUnits}));
        lines.push_back(lineOf(number, written));
    }
    return lines;
}

/// "1st Brigade (12 bases)" is a heading if units are indented under it, and a total is no unit either.
void unmaskHeadings(std::vector<Line>& lines)
{
    std::optional<int> shallowestToNextUnit;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const bool counted = !line->unit.empty();
        const bool untyped = counted && line->unit[Column::Type].isEmpty();
        if (untyped && shallowestToNextUnit > line->indent) {
            line->text = line->unit[Column::Unit];
            line->unit.clear();
        } else if (counted && (untyped ? isTotalLabel : isOnlyTotal)(line->unit[Column::Unit])) {
            line->unit.clear();
        }
        if (counted || shallowestToNextUnit)
            shallowestToNextUnit = counted ? line->indent : std::min(*shallowestToNextUnit, line->indent);
    }
}

void nest(std::vector<Line>& lines)
{
    // With no indentation at all, a heading holds the units that follow it.
    const bool flat = std::ranges::all_of(lines, [&](const Line& line) { return line.indent == lines[0].indent; });
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        Line& line = lines[at];
        while (!open.empty() && lines[open.back()].indent >= line.indent && !(flat && !line.unit.empty()))
            open.pop_back();
        if (!open.empty())
            line.parent = open.back();
        if (line.unit.empty()) {
            open.push_back(at);
            continue;
        }
        for (auto above = line.parent; above && !lines[*above].holdsUnits; above = lines[*above].parent)
            lines[*above].holdsUnits = true;
    }
}

/// The top headings are sides if there are headings under them, unless they call themselves divisions or the like.
bool topHeadingsAreSides(const std::vector<Line>& lines)
{
    static const WordList formations("corps korps corpo division divisione brigade brigata");
    const auto isFormation = [](const Line& line) {
        return line.holdsUnits && !line.parent && formations.hasAny(wordsIn(line.text));
    };
    return std::ranges::any_of(lines, [](const Line& line) { return line.holdsUnits && line.parent; }) &&
           std::ranges::count_if(lines, isFormation) <
               std::ranges::count_if(lines, [](const Line& line) { return line.holdsUnits && !line.parent; });
}

} // namespace

Result<ArmySheet> readOutline(QStringView text)
{
    auto lines = linesOf(text);
    if (!lines)
        return failure(lines.error());
    unmaskHeadings(*lines);
    nest(*lines);
    const bool sided = topHeadingsAreSides(*lines);

    ArmySheet sheet{.layout = {std::nullopt, {outlineColumns.begin(), outlineColumns.end()}}};
    TableBuilder table;
    const Line* top = nullptr;
    int topHeadings = 0;
    for (Line& line : *lines) {
        if (line.holdsUnits && !line.parent) {
            top = &line;
            ++topHeadings;
        }
        if (line.unit.empty()) {
            if (!line.holdsUnits)
                sheet.remarks.push_back(skipped(line.number, line.text));
            continue;
        }
        line.unit[Column::TroopNumber] = QString::number(line.parent ? (*lines)[*line.parent].number : 0);
        if (line.parent)
            line.unit[Column::Troop] = trimmedOfMarks((*lines)[*line.parent].text);
        if (sided && top)
            line.unit[Column::Side] = trimmedOfMarks(top->text);
        if (line.copies > 1)
            sheet.remarks.push_back(
                {line.number, Tr::tr("It is read as %n unit(s), each of this strength.", nullptr, line.copies)});
        for (int copy = 0; copy < line.copies; ++copy) {
            table.startRow();
            for (std::size_t column = 0; column < outlineColumns.size(); ++column) {
                if (const auto added = table.add(line.number, column, line.unit[outlineColumns.at(column)]); !added)
                    return failure(added.error());
            }
        }
    }
    // Either these headings might have been meant as sides, or the one at the top as a title.
    const auto isThirdLevel = [&](const Line& line) {
        return line.holdsUnits && line.parent && (*lines)[*line.parent].parent;
    };
    if (sided ? topHeadings == 1 && std::ranges::any_of(*lines, isThirdLevel) : topHeadings > 1) {
        sheet.remarks.push_back({0, Tr::tr("The list is read as one army. For several, put each side's name at the "
                                           "margin, and indent its troops beneath it.")});
    }
    sheet.table = table.take();
    return sheet;
}

} // namespace battlesheet
