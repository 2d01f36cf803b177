#include "forms/review/AmendWindow.h"

#include "formats/ActionJson.h"
#include "models/common/Workspace.h"
#include "render/Theme.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/Sums.h"
#include "text/UnitText.h"
#include "widgets/battle/FieldsView.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/TableCopying.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QRadioButton>
#include <QScreen>
#include <QScrollArea>
#include <QTableWidget>

namespace battlesheet {
namespace {

/// Of later actions, and again of units. The counts and the tallies cover them all.
constexpr int mostListed = 300;
constexpr int longestShown = 600;

QString brief(const QString& words)
{
    return words.size() <= longestShown ? words : words.left(longestShown) + u'…';
}

void addChange(QTableWidget& table, const QString& what, const QString& was, const QString& becomes,
               bool stressed = false)
{
    const int row = table.rowCount();

    table.insertRow(row);
    for (int column = 0; const QString& words : {what, was, becomes})
        table.setItem(row, column++, new QTableWidgetItem(brief(words)));
    table.item(row, 2)->setFont(scaled(table.font(), 1, stressed));
}

QString conditionOf(const Battle& battle, UnitIndex unit)
{
    const UnitState& state = battle.state(unit);
    const UnitView view = viewOf(battle, unit);
    const QStringList conditions = conditionWords(local, view);
    QStringList parts;
    if (view.status != Status::Steady || conditions.isEmpty())
        parts << statusName(local, view.status);
    if (state.sheet.crossedBoxes() > 0 || battle.setsLost(unit) > 0)
        parts << local.say("lost: %1, %2", local.tr("%n Set(s)", nullptr, battle.setsLost(unit)),
                           local.tr("%n box(es)", nullptr, state.sheet.crossedBoxes()));
    for (const TrackRecord& track : view.tracks)
        parts << trackText(local, track);
    parts << conditions;
    if (const QString strength = strengthText(local, view); !strength.isEmpty() && !view.isDestroyed())
        parts << local.say("left: %1", strength);
    parts.removeAll(QString());
    return parts.join("; ");
}

QString standingOf(const Battle& battle, SideIndex side)
{
    const Tally tally = battle.tally(side);
    return tallyText(local, battle.rules(), tally) + (hasFeature(battle.rules(), Feature::Officers)
                                                          ? "; " + local.tr("%n Officer(s)", nullptr, tally.officers)
                                                          : "");
}

QString resultOf(const Battle& battle)
{
    return battle.result() ? resultText(local, battle, *battle.result()) : local.tr("No result yet");
}

} // namespace

AmendWindow::AmendWindow(Workspace& workspace, Session& session, int index, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_session(session),
      m_index(index),
      m_entry(session.history().entries().at(index)),
      m_before(session.history().battleAt(index))
{
    setObjectName("amendWindow");
    setWindowTitle(local.say("Put action %1 right", index + 1));
    setAttribute(Qt::WA_DeleteOnClose);

    m_changes = new QTableWidget(0, 3);
    m_changes->setObjectName("changes");
    m_changes->setAccessibleName(local.tr("What changes"));
    m_changes->setHorizontalHeaderLabels({local.tr("What changes"), local.tr("Was"), local.tr("Becomes")});
    m_changes->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_changes->setSelectionMode(QAbstractItemView::NoSelection);
    m_changes->setTabKeyNavigation(false);
    m_changes->setShowGrid(false);
    offerCopying(m_changes);
    m_changes->verticalHeader()->hide();
    m_changes->verticalHeader()->setMinimumSectionSize(2 * fontMetrics().height() + 8);
    m_changes->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_changes->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_changes->setAlternatingRowColors(true);
    m_changes->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_changes->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    m_changes->setColumnWidth(0, 150);
    auto* middle = new QHBoxLayout;
    middle->addWidget(makeChoices());
    middle->addWidget(m_changes, 1);

    m_verdict = new Label;
    m_verdict->setObjectName("verdict");
    m_confirm = pushButton("confirm", local.tr("Confirm"));
    auto* cancel = pushButton("cancel", local.tr("Cancel"));
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_verdict, 1);
    for (QPushButton* button : {m_confirm, cancel}) {
        button->setAutoDefault(false);
        foot->addWidget(button);
    }

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(Label::heading(brief(headline(local, session.battle(), *m_entry)), 1.1));
    layout->addWidget(new Label(brief(sumsText(local, session.battle(), m_entry->effects)), Label::Tone::Muted));
    layout->addLayout(middle, 1);
    layout->addLayout(foot);
    resize(QSize(1150, 660).boundedTo(screen()->availableSize() * 0.92));

    connect(m_confirm, &QPushButton::clicked, this, &AmendWindow::confirm);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(&session, &Session::settled, this, &AmendWindow::preview);
    preview();
}

QWidget* AmendWindow::makeChoices()
{
    m_strike = new QRadioButton(local.tr("Strike it out"));
    m_strike->setObjectName("strike");

    auto* amendIt = new QRadioButton(local.tr("Amend it"));
    amendIt->setObjectName("amend");
    const std::vector<FormField> fields = form().fields;
    m_fields = new FieldsView(FieldsView::Typing::AtEachKey);
    m_fields->setFields(fields);
    amendIt->setEnabled(!fields.empty());
    (fields.empty() ? m_strike : amendIt)->setChecked(true);

    // To touch a field is to amend.
    connect(m_fields, &FieldsView::edited, this, [this, amendIt](const QString& key, const QStringList& values) {
        m_filled[key] = values;
        m_fields->setFields(form().fields);
        if (amendIt->isChecked())
            preview();
        amendIt->setChecked(true);
    });
    connect(m_strike, &QRadioButton::toggled, this, &AmendWindow::preview);

    auto* choices = new QWidget;
    auto* layout = new QVBoxLayout(choices);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(amendIt);
    layout->addWidget(m_strike);
    layout->addWidget(m_fields, 1);
    auto* area = new QScrollArea;
    area->setWidget(choices);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFixedWidth(370);
    return area;
}

AmendingForm AmendWindow::form() const
{
    return amendingFormOf({local, m_before, FormMemory::of(m_before, {})}, *m_entry, m_filled);
}

Result<Amendment> AmendWindow::amendment() const
{
    const History& history = m_session.history();
    if (m_index >= history.size() || history.entries()[m_index] != m_entry)
        return failure(local.tr("That action is no longer in the log."));
    std::optional<Request> replacement;
    if (!m_strike->isChecked()) {
        auto asked = form().request;
        if (!asked)
            return failure(asked.error());
        if (asked->given.empty() && writeAction(asked->action) == writeAction(m_entry->action))
            return failure(local.tr("Change what was wrong, and see here what comes of it."));
        replacement = std::move(*asked);
    }
    return amend(history.battleAt(m_index), history.entries(), m_index, replacement, m_session.seed())
        .map_error([](const Refusal& it) { return explain(local, it); });
}

void AmendWindow::preview()
{
    auto amended = amendment();
    m_changes->setRowCount(0);
    m_confirm->setEnabled(amended.has_value());
    m_verdict->setTone(amended ? Label::Tone::Plain : Label::Tone::Warning);
    if (!amended) {
        m_shown.reset();
        m_verdict->setText(amended.error().cause);
        return;
    }
    if (const QString was = resultOf(m_session.battle()), is = resultOf(amended->battle); was != is)
        addChange(*m_changes, local.tr("Result"), was, is, true);
    listActions(*amended);
    listEndings(*amended);
    m_shown = std::move(*amended);
}

void AmendWindow::listActions(const Amendment& amendment)
{
    int changed = 0;
    int dropped = 0;
    for (const Replayed& each : amendment.replayed) {
        const bool isLater = each.index > m_index;
        if (isLater && each.endsAsBefore() && !each.hasNewChoice)
            continue;
        const bool hasRoom = m_changes->rowCount() < mostListed;
        const QString what = local.say("Action %1", each.index + 1);
        const QString was = headline(local, m_session.battle(), *each.was);
        if (!each.is) {
            dropped += isLater ? 1 : 0;
            if (hasRoom)
                addChange(*m_changes, what, was,
                          each.refusal ? local.say("No longer holds. %1", explain(local, *each.refusal).cause)
                                       : local.tr("Struck out"),
                          true);
            continue;
        }
        QStringList becomes{headline(local, amendment.battle, *each.is)};
        if (each.hasNewDice)
            becomes << local.tr("The app made a throw that was not needed before.");
        if (each.hasNewChoice)
            becomes << local.tr("What the owner chose can no longer be chosen, so the app chose.");
        // A level or a factor that moved, and altered nothing, is not worth a line.
        if (isLater && becomes == QStringList{was})
            continue;
        changed += isLater ? 1 : 0;
        if (hasRoom)
            addChange(*m_changes, what, was, becomes.join(u'\n'));
    }
    const auto later = static_cast<int>(amendment.replayed.size()) - 1;
    m_verdict->setText(
        local.say("Later actions as before: %1. Changed: %2. No longer holding: %3. One undo takes it all back.",
                  later - changed - dropped, changed, dropped));
}

void AmendWindow::listEndings(const Amendment& amendment)
{
    const Battle& was = m_session.battle();
    const Battle& is = amendment.battle;
    const auto compare = [this](const QString& what, const QString& before, const QString& after) {
        if (before != after)
            addChange(*m_changes, what, before, after);
    };
    for (const UnitIndex unit : was.units()) {
        if (m_changes->rowCount() >= 2 * mostListed)
            break;
        const auto same = is.find(was.unit(unit).id);
        compare(unitName(was, unit), conditionOf(was, unit),
                same ? conditionOf(is, *same) : local.tr("Not in the battle"));
    }
    for (const SideIndex side : bothSides)
        compare(display(was.side(side).name), standingOf(was, side), standingOf(is, side));
}

void AmendWindow::confirm()
{
    if (!m_shown)
        return;
    const auto stored = m_workspace.trackWrite(m_session.correct(m_shown->keep, m_shown->entries()));
    if (stored) {
        accept();
        return;
    }
    // If play went on meanwhile, the umpire must see that too before confirming.
    std::ignore = m_session.refresh();
    m_verdict->setTone(Label::Tone::Warning);
    m_verdict->setText(stored.error().message());
}

} // namespace battlesheet
