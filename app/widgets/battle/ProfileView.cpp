#include "widgets/battle/ProfileView.h"

#include "render/Theme.h"
#include "text/Language.h"
#include "text/UnitText.h"

#include <QEvent>
#include <QPainter>
#include <QTextDocument>

namespace battlesheet {
namespace {

constexpr int mostStatsAcross = 6;

constexpr int longestCell = 12;

/// The first row holds the headings. A column of long texts would crush the others, so it goes beneath each row.
QString profileTable(const QList<QStringList>& rows, bool isBold)
{
    const auto isLong = [&](qsizetype column) {
        return !isBold && column > 0 && std::ranges::any_of(rows.sliced(1), [&](const QStringList& cells) {
            return cells[column].size() > longestCell;
        });
    };
    QString html;
    for (const QStringList& cells : rows) {
        const bool isHeading = html.isEmpty();
        const QString style = isHeading ? "heading" : isBold ? "bold" : "";
        QStringList beneath;
        html += "<tr>";
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const QString cell = cells[column].toHtmlEscaped();
            if (!isLong(column))
                html += "<td class=\"" + style + "\">" + (column > 0 && !isBold ? "<nobr>" + cell + "</nobr>" : cell) +
                        "</td>";
            else if (!isHeading && cell.size() > 1)
                beneath << cell;
        }
        html += "</tr>";
        if (!beneath.isEmpty())
            html += QString(R"(<tr><td class="heading" colspan="%1">)").arg(cells.size() - 1) + beneath.join(" · ") +
                    "</td></tr>";
    }
    return html.isEmpty() ? html
                          : R"(<table width="100%" cellspacing="0" style="margin-bottom:3px">)" + html + "</table>";
}

} // namespace

/// Tables are slow to lay out and to draw, so their heights and their picture are kept until they change.
class ProfileView::Text : public QWidget {
public:
    Text()
    {
        m_document.setDocumentMargin(0);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void setHtml(const QString& html)
    {
        if (std::exchange(m_html, html) != html)
            read();
    }

    int heightForWidth(int width) const override
    {
        int& height = m_heights[width];
        if (height == 0) {
            m_document.setTextWidth(width);
            height = qCeil(m_document.size().height());
        }
        return height;
    }

protected:
    void changeEvent(QEvent* event) override
    {
        if (!m_html.isEmpty() && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange))
            read();
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
            m_picture = QPixmap(pixels);
            m_picture.setDevicePixelRatio(devicePixelRatio());
            m_picture.fill(palette().color(QPalette::Base));
            QPainter painter(&m_picture);
            if (m_document.textWidth() != width())
                m_document.setTextWidth(width());
            m_document.drawContents(&painter);
        }
        QPainter(this).drawPixmap(0, 0, m_picture);
    }

private:
    void read()
    {
        const Theme theme = Theme::of(palette());
        m_document.setDefaultFont(font());
        m_document.setDefaultStyleSheet(QString("body {color: %1} td {padding-right: 7px} .heading {color: %2; "
                                                "font-size: small} .bold {font-weight: bold}")
                                            .arg(theme.ink.name(), theme.muted.name()));
        m_document.setHtml("<body>" + m_html + "</body>");
        setAccessibleName(m_document.toPlainText().simplified());
        m_heights.clear();
        m_picture = {};
        updateGeometry();
        update();
    }

    QString m_html;
    mutable QTextDocument m_document;
    mutable QHash<int, int> m_heights;
    QPixmap m_picture;
};

ProfileView::ProfileView(QWidget* parent) : FittedScrollArea(new Text, parent), m_text(static_cast<Text*>(widget()))
{
    m_text->setObjectName("profile");
    setMaximumHeight(16 * fontMetrics().height());
}

void ProfileView::showUnit(const RuleSet& rules, const UnitView& unit)
{
    QString html;
    const qsizetype across =
        dividedRoundingUp(static_cast<int>(unit.stats.size()),
                          std::max(1, dividedRoundingUp(static_cast<int>(unit.stats.size()), mostStatsAcross)));
    QList<QStringList> stats(2);
    for (const StatRecord& stat : unit.stats) {
        stats[0] << local.shippedName(stat.name);
        stats[1] << display(stat.text);
        if (stats[0].size() == across || &stat == &unit.stats.back())
            html += profileTable(std::exchange(stats, QList<QStringList>(2)), true);
    }
    html += profileTable(weaponTable(local, rules, unit), false);
    for (const Ability& ability : unit.abilities)
        html += "<div><small><b>" + local.shippedName(ability.name).toHtmlEscaped() + "</b> " +
                display(ability.text).toHtmlEscaped() + "</small></div>";
    m_text->setHtml(html);
    setHidden(html.isEmpty());
}

} // namespace battlesheet
