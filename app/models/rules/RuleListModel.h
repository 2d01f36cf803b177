#pragma once

#include "models/rules/RuleDraft.h"

#include <QAbstractTableModel>

namespace battlesheet {

/// The word that a file holds, and its name for a player.
using Choices = QList<std::pair<QString, QString>>;

struct RuleColumn {
    enum class Kind { Name, Number, Percentage, Flag, Choice };

    /// Its path within an item.
    QString key;
    QString title;
    Kind kind = Kind::Number;
    Choices choices;
};

/// One list in a rule set, such as its unit types, as a table.
class RuleListModel : public QAbstractTableModel {
public:
    RuleListModel(RuleDraft& draft, QString list, QList<RuleColumn> columns, QObject* parent = nullptr);

    const RuleColumn& column(int index) const { return m_columns.at(index); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QString pathOf(const QModelIndex& index) const;
    QString textOf(const QModelIndex& index) const;
    void follow();

    RuleDraft& m_draft;
    QString m_list;
    QList<RuleColumn> m_columns;
    int m_rows = 0;
};

} // namespace battlesheet
