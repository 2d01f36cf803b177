#include "widgets/battle/UnitSheet.h"

#include "models/battle/BattleModel.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/UnitText.h"
#include "widgets/battle/ProfileView.h"
#include "widgets/battle/RosterView.h"
#include "widgets/battle/SheetView.h"
#include "widgets/battle/TrackView.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QEvent>

namespace battlesheet {
namespace {

QHBoxLayout* rowOf(Label* label)
{
    label->setSingleLine();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(label, 1);
    return row;
}

} // namespace

UnitSheet::UnitSheet(const RuleSet& rules, QWidget* parent)
    : QWidget(parent),
      m_title(Label::heading({}, 1.35)),
      m_status(Label::heading({})),
      m_troop(new Label({}, Label::Tone::Muted)),
      m_roster(new RosterView(hasFeature(rules, Feature::Sheets) ? 62 : 130)),
      m_strength(new Label),
      m_troopRow(rowOf(m_troop)),
      m_strengthRow(rowOf(m_strength))
{
    m_title->setObjectName("unitTitle");
    m_title->installEventFilter(this);
    m_strength->setObjectName("strength");
    m_status->setSingleLine();
    m_status->setTone(Label::Tone::Warning);
    QHBoxLayout* titleRow = rowOf(m_title);
    titleRow->addWidget(m_status);

    auto* records = new QVBoxLayout(m_records = new QWidget);
    records->setContentsMargins({});
    records->setSpacing(4);
    records->addLayout(m_troopRow);
    records->addWidget(m_profile = new ProfileView);
    if (hasFeature(rules, Feature::Sheets))
        records->addWidget(m_sheet = new SheetView(rules.sheet));
    if (hasFeature(rules, Feature::Tracks))
        records->addWidget(m_tracks = new TrackView);
    records->addWidget(m_marked = new Label({}, Label::Tone::Muted));
    m_marked->setObjectName("marked");
    m_marked->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    records->addWidget(m_note = new Label);
    m_note->setObjectName("unitNote");
    auto* figures = new QVBoxLayout(m_figures = new QWidget);
    figures->setContentsMargins({});
    figures->setSpacing(4);
    figures->addWidget(m_roster);
    figures->addLayout(m_strengthRow);
    records->addWidget(m_figures);

    m_column = new QVBoxLayout(this);
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
    m_column->addLayout(titleRow);
    m_column->addWidget(m_records);
    // They paint nothing themselves, so what is in them need not be painted again when their height changes.
    setAttribute(Qt::WA_StaticContents);
    m_records->setAttribute(Qt::WA_StaticContents);
}

void UnitSheet::addBeneathTitle(QLayout* row)
{
    m_column->insertLayout(1, row);
}

void UnitSheet::addBeneathTracks(QLayout* row)
{
    auto* records = static_cast<QVBoxLayout*>(m_records->layout());
    records->insertLayout(records->indexOf(m_note), row);
}

void UnitSheet::setFolded(bool folded)
{
    m_records->setVisible(!folded);
}

// The title's tip is long, and is seldom wanted.
bool UnitSheet::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_shown)
        m_title->setToolTip(plainTip(describe(local, m_shown->first)));
    return QWidget::eventFilter(watched, event);
}

void UnitSheet::showUnit(const Battle& battle, UnitIndex unit)
{
    UnitView view = viewOf(battle, unit);
    // Most actions leave this unit as it was.
    if (m_shown == std::pair(view, local.lengths()))
        return;
    const auto profileOf = [](const UnitView& it) { return std::tie(it.stats, it.weapons, it.abilities); };
    if (!m_shown || profileOf(m_shown->first) != profileOf(view))
        m_profile->showUnit(battle.rules(), view);
    m_shown = {view, local.lengths()};
    m_title->setText(unitName(view));
    QStringList states;
    QStringList marked;
    for (const TrackRecord& track : view.tracks) {
        marked << trackText(local, track);
        if (track.state)
            states << local.shippedName(track.state->name);
    }
    m_status->setText(view.status == Status::Steady ? states.join(", ")
                      : view.removed                ? statusText(local, view)
                                                    : statusName(local, view.status));
    m_marked->showText(marked.join(" · "));
    // They have their own table, and would crowd out the rest of the line.
    view.stats.clear();
    m_note->showText(display(view.note));
    m_troop->setText(factWords(local, view).join(" · "));
    if (m_sheet && view.sheet)
        m_sheet->setSheet(view.sheet->sheet);
    if (m_tracks)
        m_tracks->setTracks(view.tracks);
    m_figures->setVisible(view.roster.has_value());
    if (!view.roster)
        return;

    const Roster& roster = *view.roster;
    m_roster->setRoster(roster, view.silhouette);
    m_roster->setVisible(view.showsFigures);

    // With four digits, one line would lose the malus at its end.
    const bool isLong = roster.fullFigures >= 1000;
    if (m_strength->wordWrap() != isLong) {
        m_strength->setWordWrap(isLong);
        m_strength->setMinimumHeight(isLong ? 2 * fontMetrics().lineSpacing() : 0);
    }
    QString strength = strengthText(local, roster);
    m_strength->setText(isLong ? strength.replace(u' ', QChar::Nbsp).replace(",\u00a0", ", ") : strength);
}

} // namespace battlesheet
