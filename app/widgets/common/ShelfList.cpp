#include "widgets/common/ShelfList.h"

#include "text/Tr.h"
#include "widgets/common/FormParts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QListWidget>

#include <algorithm>

namespace battlesheet {

ShelfList::ShelfList(const QString& title, QWidget* parent)
    : QWidget(parent),
      m_list(new QListWidget),
      m_showBin(new QCheckBox),
      m_duplicate(pushButton("duplicate", Tr::tr("Duplicate"))),
      m_export(pushButton("export", Tr::tr("Export…"))),
      m_delete(pushButton("delete", Tr::tr("Delete")))
{
    m_list->setObjectName("shelf");
    m_list->setAccessibleName(title);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_showBin->setObjectName("showDeleted");

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(m_showBin, 1, 0, 1, 2);
    layout->addWidget(m_duplicate, 2, 0, 1, 2);
    layout->addWidget(m_export, 3, 0);
    layout->addWidget(m_delete, 3, 1);

    connect(m_list, &QListWidget::currentRowChanged, this, &ShelfList::takeCurrent);
    connect(m_showBin, &QCheckBox::clicked, this, [this] { refill(m_current); });
    connect(m_duplicate, &QPushButton::clicked, this, &ShelfList::duplicateAsked);
    connect(m_export, &QPushButton::clicked, this, &ShelfList::exportAsked);
    connect(m_delete, &QPushButton::clicked, this, [this] {
        // It stays in view, so that the way back is the same button.
        m_showBin->setChecked(true);
        emit deletionAsked(!currentItem()->deleted);
    });
}

void ShelfList::setItems(std::vector<Item> items)
{
    m_items = std::move(items);
    refill(m_current);
}

void ShelfList::select(const QVariant& key)
{
    refill(key);
}

void ShelfList::refill(const QVariant& wanted)
{
    const auto inBin = std::ranges::count_if(m_items, &Item::deleted);
    m_showBin->setText(fill(Tr::tr("Show deleted (%1)"), inBin));
    m_showBin->setHidden(inBin == 0);

    QSignalBlocker quiet(m_list);
    int row = 0;
    int wantedRow = 0;
    for (const Item& item : m_items) {
        if (item.deleted && !m_showBin->isChecked())
            continue;
        // Rows are reused, so that the list does not scroll at each keystroke in the editor beside it.
        QListWidgetItem* line = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        line->setText(item.name + QChar::LineSeparator + "   " + (item.deleted ? Tr::tr("Deleted") : item.detail));
        line->setData(Qt::UserRole, item.key);
        QFont font;
        font.setItalic(item.deleted);
        line->setFont(font);
        if (item.key == wanted)
            wantedRow = row;
        ++row;
    }
    while (m_list->count() > row)
        delete m_list->takeItem(row);
    m_list->setCurrentRow(wantedRow);
    quiet.unblock();
    takeCurrent();
}

const ShelfList::Item* ShelfList::currentItem() const
{
    const auto found = std::ranges::find(m_items, m_current, &Item::key);
    return found == m_items.end() ? nullptr : &*found;
}

void ShelfList::takeCurrent()
{
    const QVariant before = m_current;
    m_current = m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole) : QVariant();
    const Item* item = currentItem();
    m_duplicate->setEnabled(item != nullptr);
    m_export->setEnabled(item != nullptr);
    m_delete->setEnabled(item && !item->shipped);
    m_delete->setText(item && item->deleted ? Tr::tr("Restore") : Tr::tr("Delete"));
    if (m_current != before)
        emit currentChanged();
}

} // namespace battlesheet
