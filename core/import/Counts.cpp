#include "import/Counts.h"

#include "import/Lines.h"
#include "import/Vocabulary.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

/// Between a number and what it counts, as in "3 veteran heavy infantry bases".
constexpr int mostWordsBetween = 4;

/// A number with the word for what it counts.
struct CountFound {
    Column measure = Column::Unused;
    WrittenNumber number;
    int first = 0;
    /// The token of the word.
    int word = 0;

    int end() const { return std::max(word + 1, number.end); }
    bool isLoose() const { return number.spelled || word > number.end; }
};

Column measureAt(const Phrase& phrase, int at)
{
    if (phrase.means(at, "stands"))
        return Column::Stands;
    if (phrase.means(at, "figures") || phrase.means(at, "crew"))
        return Column::Figures;
    const bool areRanks = phrase.means(at, "ranks") && phrase.means(at - 1, "beforeRanks");
    return areRanks || phrase.means(at, "men") || phrase.means(at, "alsoMen") ? Column::Men : Column::Unused;
}

/// Not the 12 of "B12", nor the 3 of "3rd".
std::optional<WrittenNumber> freeNumberAt(const Phrase& phrase, int at)
{
    const bool isTail =
        phrase[at].joined && phrase.isWord(at - 1) && !phrase.isTimes(at - 1) && !phrase.means(at - 1, "about");
    return isTail ? std::nullopt : phrase.numberAt(at);
}

bool followsNumbering(const Phrase& phrase, int at)
{
    return phrase.isSign(at - 1, u"#") || phrase.means(at - 1 - int{phrase.isSign(at - 1, u".°")}, "numbering");
}

/// Joins the groups of "1 200", and the two ends of "3 or 4", which no count can then be made of.
WrittenNumber widened(const Phrase& phrase, int first, WrittenNumber number)
{
    const auto isGroup = [&](int at) {
        const QString& key = phrase[at].key;
        return phrase[at].kind == PhraseToken::Kind::Number && phrase[at].start == phrase[at - 1].end + 1 &&
               key.size() == 3 && std::ranges::all_of(key, [](QChar each) { return each.isDigit(); });
    };
    const bool mayGroup = !number.spelled && number.digits.size() <= 3 && !followsNumbering(phrase, first);
    for (; mayGroup && isGroup(number.end); ++number.end)
        number.digits += phrase[number.end].key;
    const bool isRange =
        phrase.means(number.end, "or") || (phrase.isSign(number.end, u"+") && phrase[number.end].joined);
    if (const auto other = isRange ? phrase.numberAt(number.end + 1) : std::nullopt)
        return {phrase.text(first, other->end), other->end, number.spelled};
    return number;
}

/// "4 bases", "4-base", "3 x bases" or "3 veteran bases".
std::optional<CountFound> numberThenWord(const Phrase& phrase, int at)
{
    const auto start = freeNumberAt(phrase, at);
    if (!start)
        return std::nullopt;
    WrittenNumber number = widened(phrase, at, *start);
    if ((phrase.isTimes(number.end) || (phrase.isSign(number.end, u"-+") && phrase[number.end].joined)) &&
        measureAt(phrase, number.end + 1) != Column::Unused)
        ++number.end;
    const bool isOrdinal = phrase[number.end].joined;
    // "24 28mm figures"
    const bool hasScale =
        phrase[number.end].kind == PhraseToken::Kind::Number && phrase.means(number.end + 1, "length");
    for (int word = number.end + int{hasScale}; phrase.isWord(word) && word <= number.end + mostWordsBetween; ++word) {
        if (const Column measure = measureAt(phrase, word); measure != Column::Unused)
            return CountFound{measure, number, at, word};
        if (isOrdinal || phrase.numberAt(word) || phrase.means(word, "units") || phrase.means(word, "bodies") ||
            phrase.means(word, "points") || phrase.means(word, "per") || phrase.means(word, "guns") ||
            phrase.means(word, "header.officers"))
            break;
    }
    return std::nullopt;
}

/// "Bases: 4" or "strength 600".
std::optional<CountFound> wordThenNumber(const Phrase& phrase, int at)
{
    const Column measure = at > 0 && phrase.isBreak(at - 1) ? measureAt(phrase, at) : Column::Unused;
    const int first = at + 1 + int{phrase.isSign(at + 1, u":=")};
    const auto start = measure == Column::Unused ? std::nullopt : phrase.numberAt(first);
    if (!start)
        return std::nullopt;
    const WrittenNumber number = widened(phrase, first, *start);
    return phrase.isBreak(number.end) ? std::optional(CountFound{measure, number, at, at}) : std::nullopt;
}

std::vector<CountFound> countsIn(const Phrase& phrase)
{
    std::vector<CountFound> found;
    int firstBreak = 0;
    while (!phrase.isBreak(firstBreak))
        ++firstBreak;
    for (int at = 0; at < phrase.size(); ++at) {
        auto count = numberThenWord(phrase, at);
        count = count ? count : wordThenNumber(phrase, at);
        if (count) {
            found.push_back(*count);
            at = count->end() - 1;
        }
    }
    // "Seven Hills Men - 4 bases" begins with a name.
    const auto isInName = [&](const CountFound& count) {
        return count.end() <= firstBreak && count.isLoose() && phrase.text(count.word, count.end()).front().isUpper();
    };
    if (found.size() > 1 && isInName(found.front()))
        found.erase(found.begin());
    return found;
}

QString product(const QString& one, const QString& other)
{
    const auto first = readCount(one, Thousands::Unlikely);
    const auto second = readCount(other, Thousands::Expected);
    return first && second ? QString::number(*first * *second) : one + " × " + other;
}

class CountTaker {
public:
    explicit CountTaker(Phrase& phrase) : m_phrase(phrase) {}

    LineCounts run(BareNumbers bare, bool needsStrength)
    {
        takePoints();
        takeOfficers();
        takeUnits();
        takeStrength();
        takeGuns();
        const bool isBattery = takeBatteries() || !m_counts.guns.isEmpty();
        if (!m_counts.strength.empty() || isBattery || !needsStrength)
            takeTimes();
        if (m_counts.strength.empty() && m_counts.guns.isEmpty() && needsStrength && bare != BareNumbers::Nowhere)
            takeBare(isBattery ? BareNumbers::SetApart : bare);
        shareOut();
        return std::move(m_counts);
    }

private:
    void takePoints()
    {
        for (int at = 0; at < m_phrase.size(); ++at) {
            const auto start = freeNumberAt(m_phrase, at);
            const int word = start ? widened(m_phrase, at, *start).end : 0;
            if (!start || start->spelled || !m_phrase.means(word, "points"))
                continue;
            m_counts.notes.append(m_phrase.take(at, std::max(word + 1, afterEach(word + 1))));
            m_counts.points = readCount(widened(m_phrase, at, *start).digits, Thousands::Expected).value_or(0);
        }
    }

    /// A historian's "24 officers and 500 men".
    void takeOfficers()
    {
        for (int at = 0; at < m_phrase.size(); ++at) {
            const auto number = freeNumberAt(m_phrase, at);
            if (!number || !m_phrase.means(number->end, "header.officers") ||
                (at == 0 && !m_phrase.numberAt(number->end + 2)))
                continue;
            const int end = number->end + 1;
            m_counts.notes.append(m_phrase.take(at, end));
            m_counts.remarks.append(fill(Tr::tr("“%1” counts the unit's own officers, not a troop's Officers, and is "
                                                "only kept as a note."),
                                         shortened(m_counts.notes.last())));
            if (m_phrase.numberAt(end + 1) && (m_phrase.means(end, "filler") || m_phrase.isSign(end, u"&+")))
                m_phrase.take(end, end + 1);
        }
    }

    /// The token after "each" or "per base", or else this one.
    int afterEach(int at) const
    {
        if ((m_phrase.means(at, "per") || m_phrase.isSign(at, u"/")) && m_phrase.means(at + 1, "stands"))
            return at + 2;
        return at + int{m_phrase.means(at, "each")};
    }

    /// "Two units of", or "3 battalions of" where that can only mean three units.
    void takeUnits()
    {
        if (m_phrase[0].key == u'a' && m_phrase.means(1, "units") && m_phrase.means(2, "of"))
            m_phrase.take(0, 3);
        for (int at = 0; at < m_phrase.size(); ++at) {
            const auto number = freeNumberAt(m_phrase, at);
            if (!number)
                continue;
            const int word = number->end + int{m_phrase.isTimes(number->end)};
            const bool hasOf = m_phrase.means(word + 1, "of");
            const bool isBodies = m_phrase.means(word, "bodies") && hasOf && (at == 0 || m_phrase.numberAt(word + 2));
            if ((isBodies || m_phrase.means(word, "units")) && number->digits.toInt() > 0) {
                m_counts.copies = std::min(number->digits.toInt(), limits::units + 1);
                const QString taken = m_phrase.take(at, word + 1);
                m_phrase.take(word + 1, word + 1 + int{hasOf});
                if (isBodies)
                    m_counts.notes.append(taken);
                return;
            }
        }
    }

    void takeStrength()
    {
        std::optional<CountFound> stands;
        std::optional<Column> ofEachStand;
        for (const CountFound& count : countsIn(m_phrase)) {
            // Brackets may well say what a unit's stands are made of.
            if (m_counts.strength.contains(count.measure) && m_phrase[count.first].inBrackets)
                continue;
            if (m_counts.strength.contains(count.measure)) {
                m_counts.remarks.append(
                    fill(Tr::tr("“%1” is a second strength on the line, and is only kept as a note. Give each unit a "
                                "line of its own."),
                         shortened(m_phrase.text(count.first, count.end()))));
                continue;
            }
            m_counts.strength[count.measure] = count.number.digits;
            remarkOnGroups(count);
            if (count.measure == Column::Stands)
                stands = count;
            else if (!ofEachStand && takeEach(count, stands))
                ofEachStand = count.measure;
            takeCount(count);
        }
        if (stands && m_counts.strength.size() == 1 && takeFiguresAfter(*stands))
            ofEachStand = Column::Figures;
        if (!ofEachStand)
            return;
        QString& each = m_counts.strength[*ofEachStand];
        if (m_counts.strength.contains(Column::Stands)) {
            each = product(m_counts.strength[Column::Stands], each);
        } else if (m_saysPerStand && ofEachStand == Column::Figures) {
            m_counts.strength[Column::FiguresPerStand] = each;
            m_counts.strength.erase(Column::Figures);
        }
    }

    /// In "Regiment 12 600 men", the 12 could be the regiment's.
    void remarkOnGroups(const CountFound& count)
    {
        const bool isGrouped = !count.number.spelled && m_phrase[count.first + 1].kind == PhraseToken::Kind::Number;
        if (isGrouped && m_phrase.isWord(count.first - 1) && !m_phrase.means(count.first - 1, "about"))
            m_counts.remarks.append(
                fill(Tr::tr("“%1” is read as one number."), shortened(m_phrase.text(count.first, count.number.end))));
    }

    void takeCount(const CountFound& count)
    {
        const int about = count.first - 1 - int{m_phrase.isSign(count.first - 1, u".")};
        const bool isInitial = m_phrase.text(about, about + 1) == u'C';
        if ((m_phrase.means(about, "about") && !isInitial) || m_phrase.isSign(about, u"~≈")) {
            m_counts.notes.append(m_phrase.text(about, count.end()));
            m_phrase.take(about, count.first);
        }
        m_phrase.take(count.first, count.number.end);
        const int dot = int{m_phrase.isSign(count.end(), u".")};
        const bool hasOf = m_phrase.means(count.end() + dot, "of");
        int word = count.word;
        while (m_phrase.means(count.word, "ranks") && m_phrase.means(word - 1, "beforeRanks"))
            --word;
        m_phrase.take(word, count.end() + dot + int{hasOf});
    }

    /// Whether these are the figures of each stand: "4 bases of 6 figures", "6 figures each" or "4 x 6 figures".
    bool takeEach(const CountFound& count, const std::optional<CountFound>& stands)
    {
        const int end = afterEach(count.end());
        m_saysPerStand = end == count.end() + 2;
        m_phrase.take(count.end(), end);

        const int times = count.first - 1;
        if (const auto number = !stands && m_phrase.isTimes(times) ? freeNumberAt(m_phrase, times - 1) : std::nullopt) {
            m_counts.strength[Column::Stands] = number->digits;
            m_phrase.take(times - 1, count.first);
            return true;
        }
        bool isLinked = false;
        for (int at = stands ? stands->end() : count.first; at < count.first; ++at) {
            const bool links = m_phrase[at].taken ? m_phrase[at].key != u'.' : isLink(at);
            if (!links && !m_phrase.isSign(at, u",(") && !m_phrase.means(at, "filler") && m_phrase[at].key != u'.')
                return end > count.end();
            isLinked |= links;
        }
        if (isLinked)
            m_phrase.take(stands->end(), count.first);
        return isLinked || end > count.end();
    }

    bool isLink(int at) const
    {
        return m_phrase.means(at, "of") || m_phrase.means(at, "each") || m_phrase.isTimes(at) ||
               m_phrase.isSign(at, u"@");
    }

    /// "4 bases of 6"
    bool takeFiguresAfter(const CountFound& stands)
    {
        const bool hasOf = m_phrase[stands.end()].taken && wordsFor("of").has(m_phrase[stands.end()].key);
        const auto number = hasOf ? m_phrase.numberAt(stands.end() + 1) : std::nullopt;
        if (!number || !m_phrase.isBreak(afterEach(number->end)))
            return false;
        m_phrase.take(stands.end(), afterEach(number->end));
        m_counts.strength[Column::Figures] = number->digits;
        return true;
    }

    /// "6 guns", "4 heavy guns" or "6 x 12-pdr". At the start of a line, they are the unit's name too.
    void takeGuns()
    {
        for (int at = 0; at < m_phrase.size(); ++at) {
            const auto number = freeNumberAt(m_phrase, at);
            if (!number || (m_phrase[number->end].joined && !m_phrase.isTimes(number->end)))
                continue;
            int end = 0;
            for (int word = number->end; !m_phrase.isBreak(word) && word <= number->end + mostWordsBetween + 1;
                 ++word) {
                if (m_phrase.means(word, "guns") || (m_phrase.means(word, "calibre") && word > number->end))
                    end = word + 1;
            }
            if (end == 0 || followsNumbering(m_phrase, at))
                continue;
            m_counts.guns = m_phrase.text(at, end);
            if (at > 0)
                m_counts.notes.append(m_phrase.take(at, end));
            return;
        }
    }

    /// "Two horse batteries". Returns whether the line names any battery.
    bool takeBatteries()
    {
        for (int at = 0; at < m_phrase.size(); ++at) {
            if (m_phrase.means(at, "battery"))
                return true;
            const auto number =
                m_phrase.means(at, "batteries") && at <= mostWordsBetween ? m_phrase.numberAt(0) : std::nullopt;
            if (!number || m_phrase[number->end].joined || number->digits.toInt() < 2 || m_counts.copies > 1)
                continue;
            m_counts.copies = std::min(number->digits.toInt(), limits::units + 1);
            m_phrase.take(0, number->end + int{m_phrase.isTimes(number->end)});
            return true;
        }
        return false;
    }

    /// "2 x Hastati", "Hastati x2" or "Hastati (2x)".
    void takeTimes()
    {
        constexpr int mostCopies = 99;
        for (int at = 0; at < m_phrase.size() && m_counts.copies == 1; ++at) {
            const bool leads =
                m_phrase.isTimes(at + 1) && (at == 0 || (m_phrase.isBreak(at - 1) && m_phrase.isBreak(at + 2)));
            const bool trails =
                at > 0 && m_phrase.isTimes(at) && m_phrase.isBreak(at + 2) && !m_phrase.numberAt(at - 1);
            const int copies = leads || trails ? m_phrase[at + int{trails}].key.toInt() : 0;
            const bool countsGuns = at == 0 && m_counts.guns.startsWith(m_phrase.text(0, 2));
            if (copies > 0 && copies <= mostCopies && !countsGuns && !m_phrase[at + int{trails}].taken) {
                m_counts.copies = copies;
                m_phrase.take(at, at + 2);
            }
        }
    }

    void takeBare(BareNumbers where)
    {
        for (const BareNumbers tried : {BareNumbers::SetApart, where}) {
            for (int at = 0; at < m_phrase.size(); ++at) {
                if (takeBareAt(at, tried))
                    return;
            }
        }
    }

    bool takeBareAt(int at, BareNumbers where)
    {
        const bool isAfterTimes = m_phrase.isTimes(at) || m_phrase.isSign(at, u"~≈") || m_phrase.means(at, "about");
        const int first = at + int{isAfterTimes} + int{isAfterTimes && m_phrase.isSign(at + 1, u".")};
        const auto start = freeNumberAt(m_phrase, first);
        if (!start || followsNumbering(m_phrase, first))
            return false;
        const WrittenNumber number = widened(m_phrase, first, *start);
        const bool isMultiplied = m_phrase.isTimes(number.end);
        const auto each = isMultiplied ? m_phrase.numberAt(number.end + 1) : std::nullopt;
        const int end = each ? each->end : number.end + int{isMultiplied};
        int endOfPiece = end;
        while (m_phrase.isWord(endOfPiece))
            ++endOfPiece;

        const bool opens = m_phrase.isBreak(at - 1);
        const bool closes = m_phrase.isBreak(end);
        const bool isOrdinal = m_phrase[end].joined && !closes && !m_phrase.isSign(end, u"?");
        const bool isApart =
            at > 0 && (opens || m_phrase.isTimes(at)) && (closes || describesType(m_phrase.text(end, endOfPiece)));
        const bool isAtAnEnd = at == 0 || (closes && !number.spelled);
        if (isOrdinal || (!isApart && (where != BareNumbers::Anywhere || !isAtAnEnd)))
            return false;
        if (each)
            m_counts.strength = {{Column::Stands, number.digits},
                                 {Column::Figures, product(number.digits, each->digits)}};
        else
            m_counts.bare = number.digits;
        const QString taken = m_phrase.take(at, end);
        if (isAfterTimes && !wordsIn(taken).value(0).startsWith(u'x') && !taken.startsWith(u'×'))
            m_counts.notes.append(taken);
        return true;
    }

    /// "3 units, 24 figures in all" have 8 each.
    void shareOut()
    {
        for (int at = 0; at < m_phrase.size() && m_counts.copies > 1; ++at) {
            if (!m_phrase.means(at, "altogether"))
                continue;
            const int first = at - int{m_phrase.means(at - 1, "filler")};
            if (!m_phrase[first - 1].taken && !m_phrase[at + 1].taken)
                continue;
            m_phrase.take(first, at + 1);
            for (auto& [measure, digits] : m_counts.strength) {
                const qint64 all = readCount(digits, Thousands::Expected).value_or(0);
                const bool divides = all > 0 && (all % m_counts.copies == 0 || measure == Column::Men);
                digits = divides ? QString::number(all / m_counts.copies)
                                 : digits + " / " + QString::number(m_counts.copies);
            }
            return;
        }
    }

    Phrase& m_phrase;
    LineCounts m_counts;
    bool m_saysPerStand = false;
};

} // namespace

LineCounts takeCounts(Phrase& phrase, BareNumbers bare, bool needsStrength)
{
    return CountTaker(phrase).run(bare, needsStrength);
}

bool givesStrength(const QString& text)
{
    QString start = text.left(longestLine);
    takeFootnotes(start);
    return !countsIn(Phrase(start)).empty();
}

std::optional<int> takeArrival(Phrase& phrase)
{
    for (int first = 0; first < phrase.size(); ++first) {
        const bool saysArrives = phrase.means(first, "arrives");
        if (!saysArrives && !phrase.isBreak(first - 1))
            continue;
        int at = first + int{saysArrives};
        while (at < first + mostWordsBetween && (phrase.means(at, "at") || (saysArrives && phrase.isSign(at, u":"))))
            ++at;
        // "Move 12" is a distance.
        bool saysTurn = phrase.means(at, "turn") && (saysArrives || phrase[at].key != u"move");
        const auto number = phrase.numberAt(at + int{saysTurn});
        if (!number)
            continue;
        int end = number->end + int{phrase.means(number->end, "ordinal") || phrase.isSign(number->end, u".")};
        if (saysArrives && phrase.means(end, "turn")) {
            saysTurn = true;
            ++end;
        }
        const int bound = number->digits.toInt();
        if (bound > 0 && bound <= limits::bounds && int{saysArrives} + int{saysTurn} + int{phrase.isBreak(end)} > 1) {
            phrase.take(first, end);
            return bound;
        }
    }
    return std::nullopt;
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
    return {fill(Tr::tr("The footnote mark “%1” is left out."), shortened(marks.join(u' ')))};
}

} // namespace battlesheet
