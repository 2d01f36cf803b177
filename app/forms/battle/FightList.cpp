#include "forms/battle/FightList.h"

#include "models/battle/OpenExchangesModel.h"
#include "widgets/common/Labels.h"

#include <QHeaderView>
#include <QTreeView>
#include <QVBoxLayout>

namespace battlesheet {

namespace {

constexpr int fightsInView = 4;

} // namespace

FightList::FightList(Seat& seat, QWidget* parent)
    : QWidget(parent), m_seat(seat), m_model(new OpenExchangesModel(seat.exchanges(), this)), m_list(new QTreeView)
{
    m_list->setObjectName("openFights");
    m_list->setAccessibleName(Tr::tr("Open fights"));
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(OpenExchangesModel::Number, QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(0);
    m_list->header()->moveSection(OpenExchangesModel::Number, 0);

    const auto key = [](const char* keys) { return QKeySequence(keys).toString(QKeySequence::NativeText); };
    auto* keys = new Label(fill(Tr::tr("%1 to %2"), key("Alt+1"), key("Alt+9")), Label::Tone::Muted);
    keys->setSingleLine();
    auto* top = new QHBoxLayout;
    top->addWidget(Label::heading(Tr::tr("Open fights")), 1);
    top->addWidget(keys);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_list);

    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        m_seat.resume(m_model->idAt(index.row()));
        refresh();
    });
    connect(m_model, &QAbstractItemModel::rowsInserted, this, &FightList::refresh);
    connect(m_model, &QAbstractItemModel::rowsRemoved, this, &FightList::refresh);
    connect(&seat, &Seat::stageChanged, this, &FightList::refresh);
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
    m_list->setFixedHeight(std::min(rows, fightsInView) * std::max(0, m_list->sizeHintForRow(0)) +
                           2 * m_list->frameWidth());
    setVisible(rows > (inHand < 0 ? 0 : 1));
}

} // namespace battlesheet
