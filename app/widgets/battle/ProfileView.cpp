#include "widgets/battle/ProfileView.h"

#include "render/Theme.h"
#include "text/Language.h"
#include "text/UnitText.h"

#include <QLabel>

namespace battlesheet {
namespace {

constexpr int mostStatsAcross = 6;

/// The first row holds the headings.
QString profileTable(const QList<QStringList>& rows, const QColor& muted, bool isBold)
{
    QString html;
    for (const QStringList& cells : rows) {
        const QString style =
            html.isEmpty() ? "font-size:small;color:" + muted.name() : QString(isBold ? "font-weight:bold" : "");
        html += "<tr>";
        for (const QString& cell : cells)
            html += "<td style=\"" + style + "\">" + cell.toHtmlEscaped() + "</td>";
        html += "</tr>";
    }
    return html.isEmpty() ? html
                          : R"(<table width="100%" cellspacing="0" style="margin-bottom:3px">)" + html + "</table>";
}

} // namespace

/// A layout asks for its height many times over, and each answer would lay out all the tables again.
class ProfileView::Text : public QLabel {
public:
    void setHtml(const QString& html)
    {
        if (html == text())
            return;
        m_heights.clear();
        setText(html);
    }

    int heightForWidth(int width) const override
    {
        int& height = m_heights[{width, font()}];
        return height > 0 ? height : height = QLabel::heightForWidth(width);
    }

private:
    mutable QHash<std::pair<int, QFont>, int> m_heights;
};

ProfileView::ProfileView(QWidget* parent) : FittedScrollArea(new Text, parent), m_text(static_cast<Text*>(widget()))
{
    m_text->setObjectName("profile");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    setMaximumHeight(13 * fontMetrics().height());
}

void ProfileView::showUnit(const RuleSet& rules, const UnitView& unit)
{
    const QColor muted = Theme::of(palette()).muted;
    QString html;
    const qsizetype across =
        dividedRoundingUp(static_cast<int>(unit.stats.size()),
                          std::max(1, dividedRoundingUp(static_cast<int>(unit.stats.size()), mostStatsAcross)));
    QList<QStringList> stats(2);
    for (const StatRecord& stat : unit.stats) {
        stats[0] << local.shippedName(stat.name);
        stats[1] << display(stat.text);
        if (stats[0].size() == across || &stat == &unit.stats.back())
            html += profileTable(std::exchange(stats, QList<QStringList>(2)), muted, true);
    }
    html += profileTable(weaponTable(local, rules, unit), muted, false);
    for (const Ability& ability : unit.abilities)
        html += "<div><small><b>" + local.shippedName(ability.name).toHtmlEscaped() + "</b> " +
                display(ability.text).toHtmlEscaped() + "</small></div>";
    m_text->setHtml(html);
    setHidden(html.isEmpty());
}

} // namespace battlesheet
