#include "widgets/common/ChoiceDelegate.h"

#include <QComboBox>

namespace battlesheet {

void ChoiceDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    const QSignalBlocker quiet(editor);
    if (auto* box = qobject_cast<QComboBox*>(editor))
        box->setCurrentIndex(box->findData(index.data(Qt::EditRole)));
    else
        QStyledItemDelegate::setEditorData(editor, index);
}

void ChoiceDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const
{
    const auto* box = qobject_cast<QComboBox*>(editor);
    if (!box)
        QStyledItemDelegate::setModelData(editor, model, index);
    else if (box->currentIndex() >= 0)
        model->setData(index, box->currentData());
}

} // namespace battlesheet
