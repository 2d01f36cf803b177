#include "forms/window/WelcomePage.h"

#include "formats/Shipped.h"
#include "text/Language.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>

namespace battlesheet {
namespace {

constexpr int recentBattles = 4;

FlatButton* makeTile(const QString& name, const QString& title, const QString& detail)
{
    auto* tile = new FlatButton(title, FlatButton::Look::Tile);
    tile->setObjectName(name);
    tile->setAccessibleDescription(detail);
    tile->setFocusPolicy(Qt::StrongFocus);
    tile->setCursor(Qt::PointingHandCursor);
    return tile;
}

} // namespace

WelcomePage::WelcomePage(Workspace& workspace, QWidget* parent) : QScrollArea(parent), m_workspace(workspace)
{
    setObjectName("welcome");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setWidget(new QWidget);

    auto* grid = new QGridLayout(widget());
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(6);
    grid->addWidget(Label::heading("Battlesheet", 2.4), 1, 1, 1, 2);
    grid->addWidget(new Label(local.tr("Track damage during a game, print unit data sheets and review past sessions. "
                                       "There is no Save: every action is stored as you play."),
                              Label::Tone::Muted),
                    2, 1, 1, 2);
    grid->setRowMinimumHeight(3, 18);
    auto* own = new QVBoxLayout;
    auto* samples = new QVBoxLayout;
    grid->addLayout(own, 4, 1);
    grid->addLayout(samples, 4, 2);
    own->setSpacing(8);
    samples->setSpacing(8);
    addOwnBattles(own);
    addSamples(samples);
    own->addStretch();
    samples->addStretch();
    grid->setRowStretch(0, 2);
    grid->setRowStretch(5, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(3, 1);
    setFocusProxy(own->itemAt(1)->widget());
}

void WelcomePage::addOwnBattles(QVBoxLayout* column)
{
    column->addWidget(Label::heading(local.tr("Your battles"), 1.12));
    const SessionStore sessions = m_workspace.library().sessions();
    auto recent = sessions.list({.descending = true, .limit = recentBattles}).value_or(std::vector<SessionSummary>());
    if (const auto inPlay = sessions.summary(m_workspace.session() ? m_workspace.session()->id() : SessionId{})) {
        std::erase_if(recent, [&](const SessionSummary& it) { return it.id == inPlay->id; });
        recent.insert(recent.begin(), *inPlay);
    }
    for (const SessionSummary& summary : recent | std::views::take(recentBattles)) {
        const QStringList detail{local.say("%1 against %2", summary.sides[0], summary.sides[1]), standingText(summary),
                                 QLocale().toString(summary.played.toLocalTime().date(), QLocale::ShortFormat)};
        auto* tile = makeTile("continue", local.say("Continue: %1", summary.title), detail.join(" · "));
        connect(tile, &FlatButton::clicked, this, [this, id = summary.id] {
            if (const auto resumed = m_workspace.resume(id); !resumed)
                emit failed(resumed.error());
        });
        column->addWidget(tile);
    }
    auto* tile =
        makeTile("newBattle", local.tr("New battle"), local.tr("Choose the rules and two armies of your own."));
    connect(tile, &FlatButton::clicked, this, &WelcomePage::newBattleWanted);
    column->addWidget(tile);
}

void WelcomePage::addSamples(QVBoxLayout* column)
{
    column->addWidget(Label::heading(local.tr("Samples"), 1.12));
    // One of each kind has a tile, and the others only their titles.
    const QStringList foremost{"river-crossing", "napoleonic", "turnpike", "barrow-downs", "quatre-bras"};
    auto* others = new QGridLayout;
    others->setSpacing(6);
    for (const QString& name : sampleNames()) {
        const Scenario scenario = sampleScenario(name).value();
        if (!foremost.contains(name)) {
            auto* button = new FlatButton(display(scenario.title));
            button->setObjectName(name);
            button->setToolTip(local.shippedName(scenario.rules.description));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(button, &FlatButton::clicked, this, [this, name] { emit sampleWanted(name); });
            others->addWidget(button, others->count() / 3, others->count() % 3);
            continue;
        }
        int units = 0;
        for (const Army& army : scenario.sides) {
            for (const TroopPlan& troop : army.troops)
                units += static_cast<int>(troop.units.size());
        }
        auto* tile = makeTile(name, display(scenario.title) + " · " + local.tr("%n unit(s)", nullptr, units),
                              !scenario.staging.date.empty()
                                  ? local.tr("A historical battle, with a briefing, arrivals and objectives.")
                                  : local.shippedName(scenario.rules.description));
        connect(tile, &FlatButton::clicked, this, [this, name] { emit sampleWanted(name); });
        column->addWidget(tile);
    }
    column->addLayout(others);
    auto* tile = makeTile("finishedSample", local.tr("Review a finished sample"),
                          local.tr("Replay a whole battle, and see its charts and its report."));
    connect(tile, &FlatButton::clicked, this, &WelcomePage::finishedSampleWanted);
    column->addWidget(tile);
}

} // namespace battlesheet
