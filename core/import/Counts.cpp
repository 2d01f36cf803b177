#include "import/Counts.h"

#include "import/Vocabulary.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <set>

namespace battlesheet {
namespace {

const QString roughly = R"((?<rough>(?:{about}\.?|[~≈]) ?)?)";

/// "4 bases", "4-base", "3 veteran bases", "24 28mm figures" or "4 x 6 figures each", and then "Bases: 4".
std::vector<Phrase::Match> strengthsIn(const Phrase& phrase)
{
    static const QString measure = R"((?:{stands|figures|crew|men|alsoMen}|(?:{beforeRanks} )+{ranks}))";
    static const auto numberFirst = phrasePattern(
        R"((?<total>(?<=.){altogether}(?: ?:| {of})? )?(?<times>{digits} ?{x} ?)?)" + roughly +
        R"((?<n>{number})(?: ?[x×+-](?= ?)" + measure + R"()| [0-9]+ ?{length})?)" +
        R"((?<between>(?: (?!{numeral|multiplier|units|bodies|points|per|guns|header.officers}){word}){0,4}?) ?)" +
        "(?<what>" + measure + R"()\.?(?<all> (?:{filler} )?{altogether})?)" +
        R"((?<each>(?<perStand> ?(?:{per}|/) ?{stands})| {each})?)");
    static const auto wordFirst =
        phrasePattern("{after}(?<what>" + measure + ") ?[:=]? ?(?<n>{number})(?<between>){end}");

    std::vector<Phrase::Match> found = phrase.findAll(numberFirst);
    std::ranges::copy(phrase.findAll(wordFirst), std::back_inserter(found));
    // "Seven Hills Men - 4 bases" begins with a name.
    const auto isName = [&](const Phrase::Match& count) {
        return (count.capturedLength("between") > 0 || count.captured("n").front().isLetter()) &&
               phrase.text(count, u"what").front().isUpper() && count.capturedEnd() <= phrase.pieces().front().end;
    };
    if (found.size() > 1 && isName(found.front()))
        found.erase(found.begin());
    return found;
}

QString product(const QString& one, const QString& other)
{
    const auto first = readCount(one, Thousands::Unlikely);
    const auto second = readCount(other, Thousands::Expected);
    return first && second ? QString::number(*first * *second) : one + " × " + other;
}

int copiesIn(const Phrase::Match& match)
{
    return std::min(digitsOf(match.captured(1)).toInt(), limits::units + 1);
}

class CountTaker {
public:
    explicit CountTaker(Phrase& phrase) : m_phrase(phrase) {}

    LineCounts run(std::optional<Column> bare)
    {
        takePoints();
        takeOfficers();
        takeUnits();
        takeStrength();
        takeGuns();
        if (bare && m_counts.strength.empty() && m_counts.guns.isEmpty())
            takeBare(*bare);
        takeCopies();
        shareOut();
        return std::move(m_counts);
    }

private:
    /// A price for each stand is not the unit's.
    void takePoints()
    {
        static const auto points = phrasePattern("(?=[0-9])({number}) ?{points}(?:( ?(?:{per}|/) ?{stands})| {each})?");
        for (const Phrase::Match& match : m_phrase.findAll(points)) {
            if (const QString taken = m_phrase.take(match); match.hasCaptured(2) || !m_counts.points.isEmpty())
                m_counts.notes << taken;
            else
                m_counts.points = digitsOf(match.captured(1));
        }
    }

    /// A historian's "24 officers and 500 men". At the start of a line, "2 officers" alone are a unit.
    void takeOfficers()
    {
        static const auto officers =
            phrasePattern("(?<n>{number} {header.officers})(?<more> ?(?:{filler}|[&+,]) (?={number}))?");
        for (const Phrase::Match& match : m_phrase.findAll(officers)) {
            if (match.capturedStart() == 0 && !match.hasCaptured(u"more"))
                continue;
            m_phrase.take(match);
            m_counts.notes << m_phrase.text(match, u"n");
            m_counts.remarks << local.say("“%1” counts the unit's own officers, not a troop's Officers, and is only "
                                          "kept as a note.",
                                          shortened(m_counts.notes.last()));
        }
    }

    /// "Two units of", or "3 battalions of" where that can only mean three units.
    void takeUnits()
    {
        static const auto one = phrasePattern(R"(\Aa {units} {of})");
        static const auto several = phrasePattern(
            R"((?|({number}) ?(?:{x} ?)?{units}(?: {of})?|\A({number})( {bodies}) {of}|({number})( {bodies}) {of}(?= {number})))");
        m_phrase.take(m_phrase.find(one));
        if (const auto match = m_phrase.find(several); copiesIn(match) > 0) {
            m_counts.copies = copiesIn(match);
            m_phrase.take(match);
            if (match.hasCaptured(2))
                m_counts.notes << m_phrase.text(match.capturedStart(), match.capturedEnd(2));
        }
    }

    void takeStrength()
    {
        static const auto ofSoMany = phrasePattern("(?<=¦) {of} ({number})(?: {each})?{end}");
        static const auto strayOf = phrasePattern("(?<=¦) {of}");
        auto& strength = m_counts.strength;
        for (const Phrase::Match& count : strengthsIn(m_phrase)) {
            const QString what = count.captured("what");
            const Column measure = means(what, "stands")         ? Column::Stands
                                   : means(what, "figures|crew") ? Column::Figures
                                                                 : Column::Men;
            if (!strength.contains(measure))
                takeCount(count, measure);
            else if (!m_phrase.isInBrackets(count.capturedStart()))
                m_counts.remarks << local.say("“%1” is a second strength on the line, and is only kept as a note. Give "
                                              "each unit a line of its own.",
                                              shortened(m_phrase.text(count)));
        }
        // "4 bases of 6"
        if (const auto match = m_phrase.find(ofSoMany); match.hasMatch() && m_afterStands && strength.size() == 1) {
            strength[m_ofEachStand.emplace(Column::Figures)] = digitsOf(match.captured(1));
            m_phrase.take(match);
        }
        if (!strength.empty())
            m_phrase.take(m_phrase.find(strayOf));
        if (m_ofEachStand && strength.contains(Column::Stands))
            strength[*m_ofEachStand] = product(strength[Column::Stands], strength[*m_ofEachStand]);
    }

    void takeCount(const Phrase::Match& count, Column measure)
    {
        static const auto link = phrasePattern(R"(\A\.?[ ,(]*(?:{filler} )?(?:{of|each}|{x}|@)(?: {filler})* ?\z)");
        static const auto wordBefore = phrasePattern(R"((?!{about})\pL+ \z)");
        const qsizetype number = count.capturedStart("n");
        const bool isTotal = count.hasCaptured(u"total") || count.hasCaptured(u"all");
        const bool hasStands = m_counts.strength.contains(Column::Stands);
        const bool isTimes = count.hasCaptured(u"times") && measure != Column::Stands && !hasStands;
        const bool isLinked = m_afterStands && *m_afterStands < number &&
                              Phrase(m_phrase.text(*m_afterStands, number)).find(link).hasMatch();
        // The "C" of "Company C" is not "circa".
        const bool isRough =
            count.hasCaptured(u"rough") && m_phrase.text(count, u"rough").remove(u'.').trimmed() != u'C';
        const qsizetype start = isRough ? count.capturedStart("rough") : std::min(number, count.capturedStart("what"));

        m_counts.strength[measure] = digitsOf(count.captured("n"));
        if (isRough)
            m_counts.notes << m_phrase.text(start, count.capturedEnd("what"));
        // In "Regiment 12 600 men", the 12 could be the regiment's.
        if (!isRough && count.captured("n").section(u' ', 1, 1).toInt() > 0 &&
            Phrase(m_phrase.text(0, number)).find(wordBefore).hasMatch())
            m_counts.remarks << local.say("“%1” is read as one number.", shortened(count.captured("n")));
        if (isTimes)
            m_counts.strength[Column::Stands] = count.captured("times").remove(u'x').remove(u'×').trimmed();
        m_phrase.take(isLinked             ? *m_afterStands
                      : isTimes || isTotal ? count.capturedStart()
                                           : start,
                      count.capturedStart("between"));
        m_phrase.take(count.capturedEnd("between"), count.capturedEnd());

        // In "2 units, 4 bases, 24 figures each" it is each unit that has them.
        const bool saysEach = count.hasCaptured(u"perStand") || (count.hasCaptured(u"each") && m_counts.copies == 1);
        if (isTotal)
            m_totals.insert(measure);
        if (measure == Column::Stands)
            m_afterStands = count.capturedEnd("what");
        else if (count.hasCaptured(u"perStand") && measure == Column::Figures && !hasStands && !isTimes)
            m_counts.strength[Column::FiguresPerStand] = m_counts.strength.extract(measure).mapped();
        else if (!isTotal && !m_ofEachStand && (isTimes || isLinked || saysEach))
            m_ofEachStand = measure;
    }

    /// "6 guns", "4 heavy guns" or "6 x 12-pdr". At the start of a line, they are the unit's name too.
    void takeGuns()
    {
        static const auto guns = phrasePattern(R"({number}(?: ?{x} ?| )(?:(?:(?:\pL++|[0-9.]++)[ -]?){0,5}{guns}|)"
                                               R"((?:(?:\pL++|[0-9.]++)[ -]?){1,4}{calibre}))");
        const auto match = m_phrase.find(guns);
        m_counts.guns = m_phrase.text(match);
        m_startsWithGuns = match.capturedStart() == 0;
        if (match.capturedStart() > 0)
            m_counts.notes << m_phrase.take(match);
    }

    /// "24", "about 600" or "4 x 6", at the start of a cell.
    void takeBare(Column measure)
    {
        static const auto bare = phrasePattern(
            R"(\A)" + roughly + R"([x×(\[]? ?(?<n>{number})(?: ?{x}(?: ?(?<each>{number}))?)?+(?=[ ?]|{end}))");
        const auto match = m_phrase.find(bare);
        const QString digits = digitsOf(match.captured("n"));
        if (match.hasCaptured(u"each"))
            m_counts.strength = {{Column::Stands, digits},
                                 {Column::Figures, product(digits, digitsOf(match.captured("each")))}};
        else if (match.hasMatch())
            m_counts.strength[measure] = digits;
        if (const QString taken = m_phrase.take(match); match.hasCaptured(u"rough"))
            m_counts.notes << taken;
    }

    /// "2 x Hastati", "Two horse batteries", "Hastati x2" or "Hastati (2x)".
    void takeCopies()
    {
        static const auto copies =
            phrasePattern(R"((?|{first}([0-9]{1,4}) ?({x})|\A({number})(?=(?: (?!{battery})\S+){0,3} {batteries})|)"
                          R"({after}([0-9]{1,2}) ?{x}{end}|(?<=[^0-9])(?<![0-9] ){x} ?([0-9]{1,2}){end}))");
        const auto match = m_phrase.find(copies);
        if (m_counts.copies > 1 || copiesIn(match) == 0 || (m_startsWithGuns && match.capturedStart() == 0))
            return;
        m_counts.copies = copiesIn(match);
        m_counts.isMultiplied = match.hasCaptured(2);
        m_phrase.take(match);
    }

    /// "3 units of 2 bases, 24 figures in all" have 2 bases and 8 figures each.
    void shareOut()
    {
        for (const Column measure : m_counts.copies > 1 ? m_totals : std::set<Column>()) {
            QString& digits = m_counts.strength[measure];
            const qint64 all = readCount(digits, Thousands::Expected).value_or(0);
            const bool divides = all > 0 && (all % m_counts.copies == 0 || measure == Column::Men);
            digits =
                divides ? QString::number(all / m_counts.copies) : digits + " / " + QString::number(m_counts.copies);
        }
    }

    Phrase& m_phrase;
    LineCounts m_counts;
    /// The measures that are given for all the copies together.
    std::set<Column> m_totals;
    std::optional<qsizetype> m_afterStands;
    std::optional<Column> m_ofEachStand;
    bool m_startsWithGuns = false;
};

} // namespace

LineCounts takeCounts(Phrase& phrase, std::optional<Column> bare)
{
    return CountTaker(phrase).run(bare);
}

bool givesStrength(const QString& text)
{
    QString start = text.left(longestLine);
    takeFootnotes(start);
    return !strengthsIn(Phrase(start)).empty();
}

std::optional<int> takeArrival(Phrase& phrase)
{
    // "Move 12" is a distance.
    static const QString bound = R"(({number})(?:\.| ?{ordinal})?+)";
    static const auto arrival =
        phrasePattern("(?|{arrives}:?(?: {at}){0,3} (?|{turn} " + bound + u'|' + bound + "(?: {turn}|{end}))|" +
                      R"((?:\A|{after})(?:{at} ){0,3}(?!move){turn} )" + bound + "{end})");
    const auto match = phrase.find(arrival);
    const int number = digitsOf(match.captured(1)).toInt();
    if (number < 1 || number > limits::bounds)
        return std::nullopt;
    phrase.take(match);
    return number;
}

QStringList takeFootnotes(QString& text)
{
    static const QRegularExpression mark(
        R"((?<=\S)\[(?:\^?[0-9]{1,2}|[a-z])\]|(?<=[0-9\p{L})])[*†‡§]+(?![0-9\p{L}])|[¹²³⁰⁴-⁹]+)");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.append(match.captured());
    if (marks.isEmpty())
        return {};
    text.remove(mark);
    return {local.say("The footnote mark “%1” is left out.", shortened(marks.join(u' ')))};
}

} // namespace battlesheet
