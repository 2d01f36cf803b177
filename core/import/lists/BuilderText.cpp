#include "import/Counts.h"
#include "import/lists/ListLine.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

/// The 7 of "7x Trooper", or 0.
int multiplierOf(const QString& text)
{
    static const QRegularExpression times(R"(\A([0-9]{1,3}) ?[x×] )");
    return times.match(text).captured(1).toInt();
}

/// "Spears" and "20x Spearman"
bool sharesStem(const QString& name, const QString& text)
{
    constexpr qsizetype stem = 5;
    const QString noun = wordsIn(text.section(u':', 0, 0).section(u'[', 0, 0)).mid(1).join(u' ').section(u' ', -1);
    return std::ranges::any_of(
        wordsIn(name), [&](const QString& word) { return typeKey({word}).left(stem) == typeKey({noun}).left(stem); });
}

class BuilderText {
public:
    explicit BuilderText(std::vector<ListLine>& lines) : m_lines(lines) {}

    void run()
    {
        readFramedHeader();
        findPricedUnits();
        readTotalsInHeader();
        settleTheRest();
        bool isCounted = false;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            if (const int models = isUnit(at) && !m_lines[at].hasStrength() ? modelsUnder(at) : 0; models > 0)
                m_lines[at].node.unit.counts[Column::Figures] = {QString::number(models)};
            isCounted |= isUnit(at) && m_lines[at].hasStrength();
        }
        for (ListLine& line : m_lines) {
            // A builder's regiment is a category like any other.
            if (line.echelon() == Echelon::Regiment)
                line.node.heading.echelon = Echelon::None;
            UnitFields& unit = line.node.unit;
            if (line.isPriced && isCounted && !unit.hasStrength())
                unit.counts[Column::Figures] = {"1"};
            unit.ifUnnumbered = line.isPriced ? Unnumbered::OneFigure : unit.ifUnnumbered;
        }
    }

private:
    std::size_t nextLive(std::size_t at) const
    {
        while (++at < m_lines.size() && m_lines[at].node.is(LineRole::Nothing)) {
        }
        return at;
    }
    bool isUnit(std::size_t at) const { return at < m_lines.size() && m_lines[at].node.is(LineRole::Unit); }
    bool isDeeper(std::size_t at, std::size_t above) const
    {
        return at < m_lines.size() && m_lines[at].style.indent > m_lines[above].style.indent;
    }

    void nameTheArmy(ListLine& line, const QString& name)
    {
        if (!line.node.role && std::exchange(m_isNamed, true)) {
            line.node.skip();
        } else if (!line.node.role) {
            line.node.role = LineRole::Side;
            line.node.heading = {.name = name};
        }
    }

    /// Between two ruled lines at the top.
    void readFramedHeader()
    {
        const auto end =
            std::find_if(m_lines.begin() + 1, m_lines.end(), [](const ListLine& it) { return it.style.afterRule; });
        const auto isPricedName = [](const ListLine& it) { return it.isPriced && !it.node.text.contains(u':'); };
        if (!m_lines[0].style.afterRule || std::none_of(end, m_lines.end(), isPricedName) ||
            std::any_of(m_lines.begin() + 1, end, isPricedName))
            return;
        for (auto line = m_lines.begin(); line != end; ++line)
            nameTheArmy(*line, line->isPriced ? line->node.unit.name : line->node.text.section(u':', -1).trimmed());
    }

    /// Points further in than a unit's are those of its parts, unless the list has no other headings than that.
    void findPricedUnits()
    {
        static const QRegularExpression surcharge(R"([(\[]\+[0-9])");
        const auto holdsPrices = [this](std::size_t at) {
            return isDeeper(nextLive(at), at) && m_lines[nextLive(at)].isPriced;
        };
        bool areOuterHeadings = std::none_of(m_lines.begin() + 1, m_lines.end(),
                                             [](const ListLine& it) { return it.style.isHeading && !it.node.role; });
        std::optional<std::size_t> outer;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            if (m_lines[at].isPriced && !m_lines[at].node.role && !(outer && isDeeper(at, *outer))) {
                areOuterHeadings = areOuterHeadings && (holdsPrices(at) || !outer) && !m_lines[at].hasStrength();
                outer = at;
            }
        }
        std::optional<std::size_t> unit;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            ListLine& line = m_lines[at];
            const bool isPart = unit && (isDeeper(at, *unit) || line.node.text.contains(surcharge));
            const bool isMarked = line.style.isHeading && (!line.isPriced || holdsMore(at));
            const bool holdsUnits = holdsPrices(at) && !line.hasStrength() && !line.style.isItem &&
                                    (areOuterHeadings || line.namesFormation());
            if (!line.node.role && (isMarked || (line.isPriced && !isPart)))
                line.node.role = isMarked || holdsUnits ? LineRole::Heading : LineRole::Unit;
            if (line.node.role && !line.node.is(LineRole::Nothing) && !line.node.is(LineRole::Detail))
                unit = isUnit(at) ? std::optional(at) : std::nullopt;
        }
    }

    /// Whether a marked line with points has any such lines beneath it. If not, it is a unit itself.
    bool holdsMore(std::size_t at) const
    {
        for (std::size_t next = nextLive(at); isDeeper(next, at); next = nextLive(next)) {
            if (m_lines[next].isPriced)
                return true;
        }
        return m_lines[at].node.text.contains(u':') ||
               std::ranges::any_of(m_lines, [](const ListLine& it) { return it.isPriced && !it.style.isHeading; });
    }

    /// "My list (1990 points)" and "Large game (2000 points)" come first, have no details, and are worth about as much
    /// as all the units. Straight above the first unit, a title must say that it is one, or give a round limit.
    void readTotalsInHeader()
    {
        constexpr int roundLimit = 250;
        std::vector<std::size_t> header;
        qint64 sum = 0;
        for (std::size_t at = 0, units = 0; at < m_lines.size(); units += isUnit(at++) ? 1 : 0) {
            const ListLine& line = m_lines[at];
            const bool hasDetails = isDeeper(nextLive(at), at) && !line.style.isHeading;
            if (isUnit(at) && header.size() == units && units < 3 && !hasDetails && !line.hasStrength() &&
                !line.style.isItem && !line.node.isChosen)
                header.insert(header.begin(), at);
            else if (isUnit(at))
                sum += qint64{line.node.unit.given.cost.value_or(0)} * line.node.unit.copies;
        }
        for (const std::size_t at : header) {
            ListNode& node = m_lines[at].node;
            const int cost = node.unit.given.cost.value_or(0);
            const bool isSetOff = nextLive(at) < m_lines.size() && !isUnit(nextLive(at));
            const bool isLimit = at == 0 && (mentions(node.unit.name, "title|army") ||
                                             (cost % roundLimit == 0 && cost <= sum + sum / 10));
            const bool isTotal = sum > 0 && (isSetOff ? cost >= sum - sum / 10 : isLimit && cost >= sum);
            if (at > 0 && isTotal) {
                node.skip();
            } else if (at == 0 && (isTotal || !node.unit.given.cost)) {
                node.role.reset();
                nameTheArmy(m_lines[0], node.unit.name);
            } else {
                sum += cost;
            }
        }
    }

    /// A short line of plain words, straight above a unit.
    bool mayHead(std::size_t at) const
    {
        static const QRegularExpression ofDetail(R"(\A[\[|0-9]|,|: |[0-9]\))");
        const ListLine& line = m_lines[at];
        const std::size_t next = nextLive(at);
        return isUnit(next) && !isDeeper(at, next) && (!line.style.isItem || isDeeper(next, at)) &&
               (line.echelon() >= Echelon::Regiment || !line.node.text.contains(ofDetail));
    }

    void settleTheRest()
    {
        // Where plain lines follow units as their gear, a heading must stand out from those.
        bool hasPlainDetails = false;
        std::size_t lastUnit = 0;
        for (std::size_t at = 0; at + 1 < m_lines.size(); ++at) {
            const ListLine& next = m_lines[at + 1];
            hasPlainDetails |= isUnit(at) && !next.node.role && !next.style.isItem && !next.style.afterGap &&
                               (!mayHead(at + 1) || m_lines[nextLive(at + 1)].style.afterGap);
            lastUnit = isUnit(at + 1) ? at + 1 : lastUnit;
        }
        std::optional<std::size_t> unit;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            ListLine& line = m_lines[at];
            const QString& text = line.node.text;
            const bool isSetOff = line.style.afterGap && !line.style.isItem;
            const bool standsOut = !unit || isSetOff || text == text.toUpper() || line.style.isEmphasised ||
                                   (!hasPlainDetails && !isDeeper(at, *unit));
            if (line.node.role) {
                unit = isUnit(at) ? at : line.node.heads() ? std::nullopt : unit;
            } else if (mayHead(at) && standsOut) {
                line.node.role = LineRole::Heading;
                unit.reset();
            } else if (line.hasStrength() && line.isDescribed && !line.style.isItem && multiplierOf(text) == 0 &&
                       givesStrength(text)) {
                line.node.role = LineRole::Unit;
                unit = at;
            } else if (at == 0) {
                nameTheArmy(line, text.section(u':', -1).trimmed());
            } else if (!unit || (isSetOff && (at > lastUnit || !text.contains(u'(')))) {
                line.node.skip();
                unit.reset();
            } else {
                line.node.role = LineRole::Detail;
                line.node.parent = &m_lines[*unit].node;
            }
        }
    }

    /// As many as its details count. Models differ from gear in that they have gear of their own, or bear the unit's
    /// name.
    int modelsUnder(std::size_t unit)
    {
        ListNode& node = m_lines[unit].node;
        int counted = 0;
        int leaders = 0;
        int namesakes = 0;
        int most = 0;
        bool areModels = false;
        for (const QString& gear : node.text.section(u':', 1).split(u',')) {
            if (const int number = gear.trimmed().section(u' ', 0, 0).remove(u'x').toInt();
                number > 1 && sharesStem(node.unit.name, gear))
                return number;
        }
        for (std::size_t at = unit + 1; at < m_lines.size() && m_lines[at].node.parent == &node; ++at) {
            const ListLine& line = m_lines[at];
            if (isDeeper(at, unit + 1))
                continue;
            const QString& text = line.node.text;
            const int number = multiplierOf(text);
            const bool hasGear = text.contains(u':') || (isDeeper(at + 1, at) && m_lines[at + 1].style.isItem);
            counted += number;
            most = std::max(most, number);
            areModels |= number > 0 && hasGear;
            namesakes += sharesStem(node.unit.name, text) ? number : 0;
            leaders +=
                int{number == 0 && (hasGear || line.isPriced) && !mentions(text.section(u':', 0, 0), "detailLabel")};
            if (line.hasStrength() && givesStrength(text) && line.node.unit.name.isEmpty())
                node.unit.counts = line.node.unit.counts;
        }
        if (!areModels && namesakes < 2 && most > 2 && !node.unit.hasStrength())
            node.unitRemarks << local.say("“%1” gives no number, and is read as one figure.",
                                          shortened(node.unit.name));
        return node.unit.hasStrength() ? 0 : areModels ? counted + leaders : namesakes > 1 ? namesakes + leaders : 0;
    }

    std::vector<ListLine>& m_lines;
    bool m_isNamed = false;
};

} // namespace

void readAsBuilderText(std::vector<ListLine>& lines)
{
    BuilderText(lines).run();
}

} // namespace battlesheet
