#include "widgets/armies/ImportPreview.h"

#include "import/tables/ProfileColumns.h"
#include "models/armies/ReadingModel.h"
#include "models/armies/SheetPreviewModel.h"
#include "text/Language.h"
#include "widgets/common/ChoiceDelegate.h"
#include "widgets/common/FormParts.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace battlesheet {
namespace {

/// Edits with a list where the model offers choices, and takes a choice as soon as it is made.
class ReadingDelegate : public ChoiceDelegate {
public:
    using ChoiceDelegate::ChoiceDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QVariantList choices = index.data(ReadingModel::choicesRole).toList();
        if (choices.isEmpty())
            return ChoiceDelegate::createEditor(parent, option, index);
        auto* box = new QComboBox(parent);
        for (qsizetype at = 0; at < choices.size(); at += 2)
            box->addItem(choices[at].toString(), choices[at + 1]);
        connect(box, &QComboBox::activated, this, [self = const_cast<ReadingDelegate*>(this), box] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        return box;
    }
};

QTableView* previewTable(const QString& name, const QString& title, QAbstractItemModel* model)
{
    auto* table = new QTableView;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setModel(model);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    // With a bar under only one of the two, their last rows would not be level.
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() * 3 / 2);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    return table;
}

void keepLevel(const QTableView* leader, QTableView* follower)
{
    QObject::connect(leader->verticalScrollBar(), &QScrollBar::valueChanged, follower->verticalScrollBar(),
                     &QScrollBar::setValue);
    QObject::connect(leader->selectionModel(), &QItemSelectionModel::currentRowChanged, follower,
                     [follower](const QModelIndex& current) {
                         const QModelIndex own = follower->currentIndex();
                         if (own.row() != current.row())
                             follower->setCurrentIndex(
                                 follower->model()->index(current.row(), std::max(0, own.column())));
                     });
}

} // namespace

ImportPreview::ImportPreview(QWidget* parent)
    : QSplitter(parent),
      m_sourceModel(new SheetPreviewModel(this)),
      m_readingModel(new ReadingModel(this)),
      m_source(previewTable("preview", local.tr("As written"), m_sourceModel)),
      m_reading(previewTable("reading", local.tr("Read as"), m_readingModel))
{
    setChildrenCollapsible(false);
    addWidget(m_source);
    addWidget(m_reading);
    m_source->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_reading->verticalHeader()->hide();
    m_reading->setItemDelegate(new ReadingDelegate(this));
    m_reading->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    keepLevel(m_source, m_reading);
    keepLevel(m_reading, m_source);

    const int letter = fontMetrics().averageCharWidth();
    for (const auto& [field, letters] : {std::pair(ReadingModel::Role, 16),
                                         {ReadingModel::Name, 30},
                                         {ReadingModel::Type, 21},
                                         {ReadingModel::Strength, 22}})
        m_reading->setColumnWidth(field, letters * letter);
    connect(m_reading, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable) || m_reading->indexWidget(index))
            return;
        m_reading->edit(index);
        if (auto* box = qobject_cast<QComboBox*>(m_reading->indexWidget(index)))
            box->showPopup();
    });
}

void ImportPreview::showSheet(const ArmySheet* sheet)
{
    m_sheet = sheet;
    m_sourceModel->setSheet(sheet);
    m_readingModel->setSheet(sheet);
    if (!sheet)
        return;
    const bool isList = sheet->isList();
    m_source->setRowHidden(0, isList);
    m_reading->setRowHidden(0, isList);
    m_source->clearSpans();
    // Only the shares count.
    setSizes(isList ? QList{3'600, 6'400} : QList{4'600, 5'400});
    if (!isList)
        offerColumns(*sheet);
}

void ImportPreview::offerColumns(const ArmySheet& sheet)
{
    const int columns = m_sourceModel->columnCount();
    for (int place = 0; place < columns; ++place) {
        QComboBox* box = comboBox("column" + columnLetters(place), 1);
        box->setAccessibleName(local.say("Column %1", columnLetters(place)));
        connect(box, &QComboBox::currentIndexChanged, this, [this, place, box] {
            const QVariant held = box->currentData();
            const bool isField = held.typeId() == QMetaType::QString;
            emit columnChosen(place, isField ? Column::Profile : static_cast<Column>(held.toInt()),
                              isField ? held.toString() : QString());
        });
        m_source->setIndexWidget(m_sourceModel->index(0, place), box);
        m_source->setColumnWidth(place, fontMetrics().averageCharWidth() * 18);
        m_source->setRowHeight(0, box->sizeHint().height());
        m_reading->setRowHeight(0, box->sizeHint().height());
    }
    for (int row = 1; row < m_sourceModel->rowCount() && columns > 1; ++row) {
        if (sheet.table.rows[row - 1].line)
            m_source->setSpan(row, 0, 1, columns);
    }
}

/// Each column's list has the rule set's own stats and tracks, and stands on what is really read from it.
void ImportPreview::listColumns(const RuleSet& rules)
{
    for (int place = 0; place < m_sourceModel->columnCount(); ++place) {
        auto* box = qobject_cast<QComboBox*>(m_source->indexWidget(m_sourceModel->index(0, place)));
        if (!box)
            continue;
        const QSignalBlocker quiet(box);
        box->clear();
        const Column held = m_sheet->layout.columns[place];
        for (const Column column : columnKeys().keys()) {
            const bool isOfExports =
                column == Column::TroopNumber || column == Column::FormationNumber || column == Column::TroopArrives;
            if (column != Column::Profile && (column == held || !isOfExports))
                box->addItem(nameOf(column), qToUnderlying(column));
        }
        for (const ProfileField& field : importableFields(rules))
            box->addItem(field.title(), headerOf(field));
        const auto field = profileFieldOf(*m_sheet, place, rules);
        box->setCurrentIndex(
            std::max(0, box->findData(field ? QVariant(headerOf(*field)) : QVariant(qToUnderlying(held)))));
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + fontMetrics().height() * 2);
    }
}

void ImportPreview::showReading(const ImportedArmies& imported, std::optional<std::size_t> place, const RuleSet& rules)
{
    std::vector<LineReading> lines = imported.lines;
    std::vector<Remark> remarks = imported.remarks;
    const auto isOfOther = [place](const auto& each) { return each.sheet != place; };
    std::erase_if(lines, isOfOther);
    std::erase_if(remarks, isOfOther);
    m_sourceModel->setRemarks(remarks);
    m_readingModel->setReading(lines, remarks, rules);
    listColumns(rules);
}

void ImportPreview::selectRowNumbered(int number)
{
    if (const int row = m_sourceModel->rowWithNumber(number); row > 0)
        m_source->selectRow(row);
}

} // namespace battlesheet
