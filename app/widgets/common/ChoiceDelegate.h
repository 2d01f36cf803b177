#pragma once

#include <QStyledItemDelegate>

namespace battlesheet {

/// For cells that may be edited in a combo box. It goes by each entry's data, where Qt's own delegate goes by its text.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
};

} // namespace battlesheet
