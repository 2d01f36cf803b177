#include "forms/review/AccountPanel.h"

#include "print/TroopParts.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/Sums.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/TableCopying.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTableView>

#include <algorithm>

namespace battlesheet {

AccountPanel::AccountPanel(const History& history) : m_history(history), m_model(history)
{
    fillAsCard(this);
    m_amend = pushButton("putRight", local.tr("Put this action right…"));
    m_note = new QLineEdit;
    m_note->setObjectName("reviewNote");
    m_note->setPlaceholderText(local.tr("Add a note at this moment"));
    m_note->setAccessibleName(m_note->placeholderText());
    m_note->setMaxLength(limits::noteLength);

    m_subject = comboBox("logSubject", 8);
    m_subject->setAccessibleName(local.tr("Unit or troop"));
    m_kind = comboBox("logKind", 8);
    m_kind->setAccessibleName(local.tr("Kind of action"));
    // After the first, in the order of ActionKind.
    m_kind->addItems({local.tr("All kinds"), phaseName(local, Phase::Move), phaseName(local, Phase::Fire),
                      local.tr("Melee"), local.tr("Morale"), local.tr("Officers"), local.tr("By hand"),
                      local.tr("Notes"), local.tr("Half-bounds"), local.tr("Procedures")});
    auto* filters = new QHBoxLayout;
    filters->addWidget(m_subject, 3);
    filters->addWidget(m_kind, 2);
    makeLog();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeDetail(), 1);
    layout->addWidget(m_amend);
    layout->addWidget(m_note);
    layout->addWidget(new Divider);
    layout->addLayout(filters);
    layout->addWidget(m_log, 2);
    listSubjects();

    connect(m_subject, &QComboBox::currentIndexChanged, this, &AccountPanel::filter);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &AccountPanel::filter);
    connect(m_amend, &QPushButton::clicked, this, [this] { emit amendWanted(m_action); });
    connect(m_note, &QLineEdit::returnPressed, this, [this] {
        if (!m_note->text().trimmed().isEmpty())
            emit noteWritten(m_note->text().trimmed());
    });
}

QWidget* AccountPanel::makeDetail()
{
    m_headline = Label::heading({});
    m_headline->setObjectName("replayHeadline");
    m_working = new Label({}, Label::Tone::Muted);
    auto* detail = new QWidget;
    auto* layout = new QVBoxLayout(detail);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(m_working);
    layout->addStretch();

    // Its size never follows its text, so the log stays still while the battle plays.
    auto* area = new QScrollArea;
    area->setWidget(detail);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fillAsCard(detail);
    return area;
}

void AccountPanel::makeLog()
{
    m_log = new QTableView;
    m_log->setObjectName("account");
    m_log->setAccessibleName(local.tr("Log"));
    m_log->setModel(&m_model);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setShowGrid(false);
    offerCopying(m_log);
    m_log->setAlternatingRowColors(true);
    m_log->setTabKeyNavigation(false);
    m_log->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_log->setSelectionMode(QAbstractItemView::SingleSelection);
    m_log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_log->horizontalHeader()->hide();
    m_log->horizontalHeader()->setStretchLastSection(true);
    m_log->verticalHeader()->hide();
    m_log->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 6);
    m_log->setColumnWidth(AccountModel::Number,
                          fontMetrics().horizontalAdvance(local.display(std::max(999, m_history.size()))) + 14);

    const auto pick = [this](const QModelIndex& index) {
        if (m_isFollowing || !index.isValid())
            return;
        const QScopedValueRollback picking(m_isFollowing, true);
        emit momentPicked(m_model.momentAt(index.row()));
        showAction(m_model.actionAt(index.row()));
    };
    connect(m_log->selectionModel(), &QItemSelectionModel::currentRowChanged, this, pick);
    connect(m_log, &QAbstractItemView::clicked, this, pick);
}

void AccountPanel::listSubjects()
{
    const Battle& battle = m_history.battle();
    const QSignalBlocker quiet(m_subject);
    const QString chosen = m_subject->currentText();
    m_subject->clear();
    m_subjects.clear();
    const auto add = [this](const QString& name, const LogFilter& narrowed) {
        m_subject->addItem(name);
        m_subjects.push_back(narrowed);
    };
    add(local.tr("All units"), {});
    for (const Side& side : battle.order().sides) {
        for (const TroopIndex troop : side.troops) {
            add(sideAndTroopText(battle, troop), {.troop = troop});
            for (const UnitIndex unit : battle.troop(troop).units)
                add("    " + unitName(battle, unit), {.unit = unit});
        }
    }
    m_subject->setCurrentIndex(std::max(0, m_subject->findText(chosen)));
}

void AccountPanel::refresh()
{
    listSubjects();
    filter();
}

void AccountPanel::filter()
{
    LogFilter narrowed = m_subjects.at(m_subject->currentIndex());
    if (m_kind->currentIndex() > 0)
        narrowed.kind = static_cast<ActionKind>(m_kind->currentIndex() - 1);
    m_model.setFilter(narrowed);
    setMoment(std::min(m_moment, m_history.size()));
}

void AccountPanel::toggleUnit(UnitIndex unit)
{
    const auto place =
        static_cast<int>(std::ranges::find(m_subjects, std::optional(unit), &LogFilter::unit) - m_subjects.begin());
    m_subject->setCurrentIndex(place == m_subject->currentIndex() || place == m_subject->count() ? 0 : place);
}

void AccountPanel::clearNote()
{
    m_note->clear();
}

void AccountPanel::setMoment(int moment)
{
    m_moment = moment;
    showAction(moment - 1);
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const QModelIndex index = m_model.index(m_model.rowFor(moment), AccountModel::Headline);
    m_log->setCurrentIndex(index);
    m_log->scrollTo(index.isValid() ? index : m_model.index(0, 0), QAbstractItemView::PositionAtCenter);
}

void AccountPanel::showAction(int action)
{
    m_action = action;
    m_amend->setEnabled(action >= 0);
    if (action < 0) {
        m_headline->setText(local.tr("Before the first action"));
        m_working->setText(local.tr("Drag the timeline, or pick an action in the log."));
        return;
    }
    const Entry& entry = *m_history.entries().at(action);
    m_headline->setText(headline(local, m_history.battle(), entry));
    m_working->setText(sumsText(local, m_history.battle(), entry.effects).replace(" · ", "\n"));
}

} // namespace battlesheet
