#include "import/lists/ListLine.h"

#include "import/Counts.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

/// Leaves the part of a line that is read word by word, and returns the rest. No unit needs more than ten clauses to
/// say what it is, and reading each of a thousand would be slow.
QStringList takeNotes(QString& text)
{
    constexpr qsizetype longestHead = 400;
    static const QRegularExpression longAside(R"(\(([^()]{120,}+)\))");
    static const QRegularExpression head(
        R"(\A(?:(?:[^,;|(]*+[,;|(]){9}[^,;|(]*+|.{0,399}\z|.*(?=[,;|(]|(?<=.{100})\.)|.*))");
    const auto aside = longAside.match(text);
    text.remove(aside.capturedStart(), aside.capturedLength());
    const QString rest = text.mid(head.match(text.left(longestHead)).capturedEnd());
    text.chop(rest.size());
    return {aside.captured(1), trimmedOfMarks(rest)};
}

/// "The French had 20,000 men in the field." is about an army, and no part of one.
bool isSentence(const QString& text, bool isCounted)
{
    constexpr int fewestWords = 5;
    // A unit's notes may be a sentence too, but its name comes first.
    static const QRegularExpression clause(R"(\A(?:(?! - )[^,;:|(\[–—]|,(?=[0-9])|,(?! [0-9])(?=.*\.\z))*+)");
    QStringList words = clause.match(text).captured().split(u' ');
    words.removeIf([](const QString& word) { return word.isEmpty() || !word.front().isLetter(); });
    const bool endsLikeOne = !isCounted && text.endsWith(u'.');
    return words.size() >= fewestWords &&
           (anyMeans(words, "sentence") ||
            (endsLikeOne && std::ranges::any_of(words.mid(fewestWords - 1), &QString::isLower)));
}

const QString digitsPattern = R"((?<n>[0-9]{1,3}(?:[,. ][0-9]{3})?|[0-9]{4,6}))";
/// "Archers (12)" or "Archers (12) [90]"
const QRegularExpression bracketedNumber(R"((?<![0-9])([(\[])\s*)" + digitsPattern + R"(\s*[)\]])");
const QRegularExpression spacedLastNumber(R"(\A(?:[^,]*+,)?[^,]*\pL \K(?<n>[0-9]{1,4})\z)");

/// The numbers of a line that have no word.
struct BareNumbers {
    /// "16 Pikes" or "16x Pikes"
    QString leading;
    bool isMultiplier = false;
    /// "Pikes (16)", "Pikes - 16" or "160 - Pikes"
    QString apart;
    QString cost;
};

void takeNumber(Phrase& phrase, const QRegularExpression& pattern, QString& into)
{
    if (const auto match = phrase.find(pattern); into.isEmpty() && match.hasMatch()) {
        into = match.captured("n");
        phrase.take(match);
    }
}

void takeNumbersApart(Phrase& phrase, const LineHabits& habits, BareNumbers& bare)
{
    static const auto afterName =
        phrasePattern(R"(\A[^,:|(\[]*?\K(?:[,:|]| [-–—]) )" + digitsPattern +
                      R"((?=,(?![0-9])|\z| (?:{light|medium|heavy|foot|horse|artillery}|[lmh][ic]\b)))");
    static const QRegularExpression last(R"( [-–—] )" + digitsPattern + R"(\z)");
    for (const Phrase::Match& match : phrase.findAll(bracketedNumber)) {
        QString& into = match.captured(1) == habits.bracketOfCost ? bare.cost : bare.apart;
        // After the first comma it is more likely a rule's, as in "Pikes, Slow, Strong (1)".
        const QString before = phrase.text(0, match.capturedStart());
        if (!into.isEmpty() || before.contains(u'|') ||
            before.count(u',') > int{phrase.pieces(match.capturedEnd()).empty()})
            break;
        into = match.captured("n");
        phrase.take(match);
    }
    if (!habits.usesBrackets)
        takeNumber(phrase, afterName, bare.apart);
    takeNumber(phrase, last, bare.apart);
    if (habits.endsInNumbers)
        takeNumber(phrase, spacedLastNumber, bare.apart);
}

/// What a builder writes after the points is the unit's gear: "Scouts (90 pts): 2x Heavy gun".
QString takeGear(Phrase& phrase)
{
    static const auto afterPoints = phrasePattern(R"(.[0-9] ?{points}(?:[^:|()\[\]]*[)\]])? ?\K[:|].+)");
    const auto match = phrase.find(afterPoints);
    const QString gear = trimmedOfMarks(phrase.text(match));
    return gear.isEmpty() || givesStrength(gear) || describesType(gear) ? QString()
                                                                        : trimmedOfMarks(phrase.take(match));
}

/// How many of a line's pieces make the unit's name. It ends at the first number, if not before.
std::ptrdiff_t piecesInName(const std::vector<PhrasePiece>& pieces, bool isCounted, Glossary& glossary)
{
    static const QRegularExpression numbered(R"([¦(\[{])");
    const auto end = std::find_if(pieces.begin() + 1, pieces.end(),
                                  [](const PhrasePiece& it) { return it.lead.contains(numbered); });
    const bool isTypedLater = !glossary.describe({end, pieces.end()}).written.isEmpty();
    auto lastDash = end;
    auto firstComma = end;
    int commas = 0;
    for (auto piece = pieces.begin() + 1; piece != end; ++piece) {
        const UnitDescription& sense = glossary.senseOf(piece->text.section(u',', 0, 0));
        const bool isKnown = sense.notes.isEmpty() && (sense.type ? !isTypedLater : !sense.traits.empty());
        const bool isDash = !piece->isAside && !piece->lead.isEmpty() && piece->lead != u',' && piece->lead != u'/';
        // "1st (Veteran) Battalion" goes on after its brackets.
        const bool goesOn = piece->isAside && piece + 1 != end && piece[1].lead.isEmpty() && !piece[1].isAside;
        // "2nd Foot: Col. Moss"
        const QString word = piece->text.section(u' ', 0, 0);
        if (mentions(word, "rank") && (isDash || word.contains(u'.')) && !piece->lead.isEmpty())
            return piece - pieces.begin();
        if ((isKnown && !goesOn && (piece->isAside || !piece->lead.isEmpty())) ||
            (isDash && sense.type && !isTypedLater))
            return (commas > 1 ? firstComma : piece) - pieces.begin();
        lastDash = isDash ? piece : lastDash;
        firstComma = piece->lead == u',' && ++commas == 1 ? piece : firstComma;
    }
    // "17e Ligne, 1er bataillon" is one name, but more commas than that make a list of gear.
    return (commas > 1 ? firstComma : isCounted && !isTypedLater ? lastDash : end) - pieces.begin();
}

void readNameAndType(const Phrase& phrase, bool isCounted, Glossary& glossary, UnitFields& unit)
{
    const std::vector<PhrasePiece> pieces = phrase.pieces();
    if (pieces.empty())
        return;
    const auto end = pieces.begin() + piecesInName(pieces, isCounted, glossary);
    unit.name = trimmedOfMarks(phrase.text(pieces[0].start, end[-1].end));
    unit.description = glossary.describe({end, pieces.end()});

    // "Light cavalry, 3 bases" is named by its type, and "3 bases of light cavalry" has no name.
    const UnitDescription& own = glossary.senseOf(unit.name);
    const bool followsStrength = pieces[0].start > 0 && givesStrength(phrase.text(0, pieces[0].start));
    if (own.notes.isEmpty() && !unit.description.type && (own.type || (followsStrength && !own.traits.empty()))) {
        unit.description = glossary.describe(pieces);
        if (followsStrength)
            unit.name.clear();
    }
}

bool speaksOfKind(const QString& text)
{
    return mentions(text, "foot|horse|artillery|kinds");
}

void setCost(const QString& digits, ListLine& line)
{
    line.isPriced = true;
    if (const auto cost = readCount(digits, Thousands::Expected); cost && *cost <= limits::cost)
        line.node.unit.given.cost = static_cast<int>(*cost);
    else
        line.node.unit.description.notes << local.say("%1: %2", local.tr("Points"), digits);
}

/// A number that comes first says how many there are, unless that could as well be so many stands or men. One that is
/// set apart is open, unless the line has its points.
void placeBareNumbers(BareNumbers bare, std::optional<BareMeasure> answer, ListLine& line)
{
    constexpr int mostFiguresLikely = 200;
    constexpr int mostCopiesLikely = 8;
    UnitFields& unit = line.node.unit;
    const bool wasPriced = line.isPriced;
    if (!line.isPriced && !bare.apart.isEmpty() && bare.cost.isEmpty() && answer == BareMeasure::Cost)
        bare.cost = std::exchange(bare.apart, {});
    unit.hasOpenNumber = !wasPriced && !unit.hasStrength() && !(bare.apart + bare.cost).isEmpty();
    if (!bare.cost.isEmpty() && !wasPriced)
        setCost(bare.cost, line);

    const bool isSized = unit.hasStrength() || !bare.apart.isEmpty();
    const bool isMany = bare.leading.toInt() > (bare.isMultiplier ? mostCopiesLikely : mostFiguresLikely);
    const bool isOfOneKind =
        !bare.isMultiplier && means(wordsIn(unit.name).value(0), weightWords) && speaksOfKind(unit.name);
    if (!bare.leading.isEmpty() && (isSized || (bare.isMultiplier && !line.isPriced && !isMany)))
        unit.copies = std::exchange(bare.leading, {}).toInt();
    unit.hasOpenNumber |= !bare.leading.isEmpty() && !line.isPriced && (isMany || isOfOneKind);

    const QString number = bare.apart.isEmpty() ? bare.leading : bare.apart;
    if (number.isEmpty())
        return;
    if (unit.hasStrength()) {
        unit.description.notes << number;
        return;
    }
    const bool isLarge = !answer && readCount(number, Thousands::Expected).value_or(0) > mostFiguresLikely;
    const Column measure = answer == BareMeasure::Stands           ? Column::Stands
                           : answer == BareMeasure::Men || isLarge ? Column::Men
                                                                   : Column::Figures;
    unit.counts[measure] = {number, nameOf(measure)};
}

/// A total, a date, or a setting such as "Game size: 2000 points".
bool isAboutTheList(const ListLine& line, const QString& text)
{
    static const auto label =
        phrasePattern(R"(\A[^:\[]*{total}[^:]*:|\A[0-9]+\z|\A[0-9]{1,2}\S{0,2} \pL+,? [12][0-9]{3}\z)");
    static const auto setting = phrasePattern(R"(\A[^:(\[]*(?:{setting} ?(?:\[[^:]*)?:|{choice} - ))");
    const UnitFields& unit = line.node.unit;
    const Phrase phrase(text);
    if (phrase.find(label).hasMatch() || ((line.isPriced || unit.hasOpenNumber) && phrase.find(setting).hasMatch()))
        return true;
    if (line.hasStrength() && !line.isPriced && unit.description.written.isEmpty())
        return mentions(unit.name, "total");
    return isOnlyTotal(unit.name) && text != unit.name;
}

} // namespace

LineHabits habitsOf(const std::vector<TableRow>& rows, std::optional<BareMeasure> numbers)
{
    LineHabits habits{numbers};
    std::size_t endingInNumbers = 0;
    int bracketed = 0;
    for (const TableRow& row : rows) {
        const QString text = row.cell(0).left(2 * limits::nameLength);
        endingInNumbers += spacedLastNumber.match(text).captured("n").toInt() > 2 ? 1 : 0;
        const auto first = bracketedNumber.match(text);
        bracketed += first.hasMatch() ? 1 : -int{text.contains(u':') && text.back().isDigit()};
        const auto second = bracketedNumber.match(text, first.capturedEnd());
        if (first.hasMatch() && second.capturedStart() == first.capturedEnd() + 1 &&
            first.captured(1) != second.captured(1))
            habits.bracketOfCost = second.captured(1).front();
    }
    habits.endsInNumbers = endingInNumbers > 1 && endingInNumbers * 2 >= rows.size();
    habits.usesBrackets = bracketed > 0;
    return habits;
}

ListLine readListLine(const TableRow& row, const LineHabits& habits, Glossary& glossary, ListTree& tree)
{
    ListNode& node = tree.emplace_back(ListNode{.row = row.number, .text = row.cell(0).simplified()});
    ListLine line{node, *row.line};
    if (line.style.isAside) {
        node.skip();
        return line;
    }
    if (!line.style.struck.isEmpty())
        node.remark(local.say("“%1” is struck out, and is left out.", shortened(line.style.struck)));
    QString text = node.text;
    QStringList notes = takeNotes(text);
    for (const QString& remark : takeFootnotes(text))
        node.remark(remark);
    node.heading = readHeading(text);

    static const QRegularExpression label(R"(\A\pL+ ?[0-9]{1,2} ?: (?=[0-9]+x ))");
    static const QRegularExpression first(R"(\A(?<n>[0-9]{2,4}) [-–] )");
    static const auto leading = phrasePattern(R"({first}(?<n>[1-9][0-9]{0,3}) (?=['"“‘]?\pL))");
    static const QRegularExpression dated(R"(\(1[0-9]{3}\))");
    Phrase phrase(text);
    UnitFields& unit = node.unit;
    BareNumbers bare;
    // The year in a title counts nothing, and nor does the 7 of "7 Armoured Brigade".
    const bool isTitle = line.style.isHeading || (row.number == 1 && text.contains(dated));
    notes.prepend(takeGear(phrase));
    phrase.take(phrase.find(label));
    if (!isTitle)
        takeNumber(phrase, first, bare.apart);
    unit.arrives = takeArrival(phrase);
    unit.profile = glossary.takeProfile(phrase);
    LineCounts counts = takeCounts(phrase);
    if (counts.isMultiplied && !isTitle)
        bare = {QString::number(std::exchange(counts.copies, 1)), true, bare.apart};
    if (!isTitle && counts.strength.empty() && counts.guns.isEmpty() &&
        (line.echelon() < Echelon::Brigade || !counts.points.isEmpty()))
        takeNumber(phrase, leading, bare.leading);
    if (!isTitle)
        takeNumbersApart(phrase, habits, bare);

    readNameAndType(phrase, !counts.strength.empty() || !bare.apart.isEmpty(), glossary, unit);
    unit.isBattery = !counts.guns.isEmpty() || mentions(unit.name, "battery");
    for (const auto& [measure, digits] : counts.strength)
        unit.counts[measure] = {digits, nameOf(measure)};
    unit.copies = counts.copies;
    node.unitRemarks = counts.remarks;
    if (!counts.points.isEmpty())
        setCost(counts.points, line);
    placeBareNumbers(bare, habits.numbers, line);
    // A hero's name may have a comma in it. In the terser lists, gear comes after the first.
    if (line.isPriced && !(bare.leading + (habits.usesBrackets ? QString() : bare.apart)).isEmpty() &&
        unit.name.contains(u',')) {
        notes.prepend(unit.name.section(u',', 1).trimmed());
        unit.name = unit.name.section(u',', 0, 0);
    }

    UnitDescription& description = unit.description;
    if (const UnitDescription& guns = glossary.senseOf(counts.guns); description.written.isEmpty() && guns.type &&
                                                                     guns.basis == UnitDescription::Basis::Known &&
                                                                     guns.type->isBattery())
        description.type = guns.type;
    // Where no word says what is counted, the words after the name are more likely gear than a type.
    if (counts.strength.empty() && (line.isPriced || line.hasStrength()) && !description.type &&
        !speaksOfKind(description.written) && !description.written.isEmpty())
        description.notes.prepend(std::exchange(description.written, {}));
    description.notes += counts.notes + notes;

    line.isDescribed = unit.isBattery || unit.copies > 1 || bare.isMultiplier || !unit.profile.empty() ||
                       (!unit.name.isEmpty() && speaksOfKind(text.mid(text.indexOf(unit.name) + unit.name.size())));
    if (!line.hasStrength() && !line.isPriced && !line.isDescribed)
        line.commander = readCommanderLine(text, node.heading);
    if (isSentence(text, line.hasStrength() || line.isPriced) || isAboutTheList(line, text))
        node.skip();
    return line;
}

bool hasCountedLine(const SourceTable& lines)
{
    return std::ranges::any_of(lines.rows, [](const TableRow& row) {
        if (!row.line || row.line->isAside)
            return false;
        QString head = row.cell(0);
        takeNotes(head);
        takeFootnotes(head);
        Phrase phrase(head);
        const LineCounts counts = takeCounts(phrase);
        return !counts.strength.empty() || !counts.points.isEmpty();
    });
}

} // namespace battlesheet
