#include "forms/battle/FightList.h"

#include "models/battle/OpenFightsModel.h"
#include "render/Theme.h"
#include "widgets/common/Labels.h"
#include "widgets/common/SlimScrollBar.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeView>
#include <QVBoxLayout>

namespace battlesheet {

namespace {

constexpr int fightsInView = 4;

/// Rows tall enough to hit in a hurry. The fight in hand is bold, on the colour of what is in play.
class FightDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(8, 8);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme = Theme::of(option.palette);
        const bool isInHand = option.state.testFlag(QStyle::State_Selected);
        const bool isAside = index.column() == OpenFightsModel::WaitsFor;
        painter->fillRect(option.rect, isInHand ? theme.accentFill : theme.card);
        painter->fillRect(option.rect.adjusted(0, 0, 0, 1 - option.rect.height()), theme.faint);

        QStyleOptionViewItem text = option;
        text.state &= ~(QStyle::State_Selected | QStyle::State_MouseOver);
        text.rect.adjust(3, 0, -3, 0);
        text.font.setBold(isInHand && !isAside);
        text.palette.setColor(QPalette::Text, isAside && !isInHand ? theme.muted : theme.ink);
        QStyledItemDelegate::paint(painter, text, index);
    }
};

} // namespace

FightList::FightList(Seat& seat, QWidget* parent)
    : QWidget(parent), m_seat(seat), m_model(new OpenFightsModel(seat.fights(), this)), m_list(new QTreeView)
{
    m_list->setObjectName("openFights");
    m_list->setAccessibleName(local.tr("Open fights"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new FightDelegate(this));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollBar(new SlimScrollBar(QPalette::Base));
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(OpenFightsModel::Number, QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(0);
    m_list->header()->moveSection(OpenFightsModel::Number, 0);

    const auto key = [](const char* keys) { return QKeySequence(keys).toString(QKeySequence::NativeText); };
    auto* keys = new Label(local.say("%1 to %2", key("Alt+1"), key("Alt+9")), Label::Tone::Muted);
    keys->setSingleLine();
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 0, 3);
    top->addWidget(Label::heading(local.tr("Open fights")), 1);
    top->addWidget(keys);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_list);
    column->addWidget(new Divider);

    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        m_seat.resume(m_model->idAt(index.row()));
        refresh();
    });
    connect(m_model, &QAbstractItemModel::rowsInserted, this, &FightList::refresh);
    connect(m_model, &QAbstractItemModel::rowsRemoved, this, &FightList::refresh);
    connect(&seat, &Seat::stageChanged, this, &FightList::refresh);
    refresh();
}

void FightList::setKeepsItsRoom(bool keeps)
{
    m_keepsItsRoom = keeps;
    refresh();
}

void FightList::refresh()
{
    const auto* answering = m_seat.at<Answering>();
    const int inHand = answering ? m_model->rowOf(answering->id) : -1;
    const int rows = m_model->rowCount();
    m_list->setCurrentIndex(m_model->index(inHand, 0));
    if (inHand < 0)
        m_list->clearSelection();
    m_list->setFixedHeight(m_keepsItsRoom ? (fontMetrics().height() + 8) * (fightsInView - 1)
                                          : std::min(rows, fightsInView) * std::max(0, m_list->sizeHintForRow(0)));
    setVisible(m_keepsItsRoom || rows > (inHand < 0 ? 0 : 1));
}

} // namespace battlesheet
