#pragma once

#include "models/rules/RuleDraft.h"
#include "text/Language.h"
#include "text/ProfileFields.h"

#include <QAbstractTableModel>

#include <functional>

namespace battlesheet {

/// The word that a file holds, and its name for a player.
using Choices = QList<std::pair<QString, QString>>;

template <class Item>
Choices choicesOf(const std::vector<Item>& items)
{
    Choices choices;
    for (const Item& item : items)
        choices.append({display(item.id), local.shippedName(item.name)});
    return choices;
}

struct RuleColumn {
    enum class Kind {
        Name,
        Number,
        Percentage,
        Flag,
        Choice,
        /// It may be blank.
        Text,
        /// A list of texts, with commas between them.
        Texts,
        /// A list of any of the choices.
        Names,
        /// A flag for whether a list holds the first choice.
        Member,
        /// A long text, which may be blank.
        Prose,
        /// A number of boxes, or the last.
        Box,
        /// A type's `field`, as an army list writes it.
        Field,
    };

    /// Its path within an item.
    QString key;
    QString title;
    Kind kind = Kind::Number;
    Choices choices;
    /// What it means to leave the key out. Without this, a key that is not there cannot be edited.
    QVariant usual;
    /// A key of the same item that goes when this one is given.
    QString rival;
    /// After the first, its choices are the list's own items, and each row is offered only those below it.
    bool offersLaterRows = false;
    ProfileField field;

    bool isFlag() const { return kind == Kind::Flag || kind == Kind::Member; }
    bool operator==(const RuleColumn&) const = default;
};

/// A list and its columns, which may depend on the rest of the draft. The path is empty while there is no such list.
struct RuleList {
    QString path;
    QList<RuleColumn> columns;

    bool operator==(const RuleList&) const = default;
};

using RuleListSource = std::function<RuleList()>;

/// One list in a rule set, such as its unit types, as a table.
class RuleListModel : public QAbstractTableModel {
public:
    RuleListModel(RuleDraft& draft, RuleListSource source, QObject* parent = nullptr);

    /// Asks the source again. It does so by itself whenever the draft changes.
    void follow();
    const QString& path() const { return m_list; }
    const RuleColumn& column(int index) const { return m_columns.at(index); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QString pathOf(const QModelIndex& index) const;
    QJsonValue valueOf(const QModelIndex& index) const;
    QString textOf(const QModelIndex& index) const;
    bool isChecked(const QModelIndex& index) const;
    QString itemPath(const QModelIndex& index) const { return m_list + u'[' + QString::number(index.row()) + u']'; }
    void put(const QModelIndex& index, const QVariant& value);
    void putField(const QModelIndex& index, const QString& text);
    QJsonValue edited(const QModelIndex& index, const QVariant& value) const;

    RuleDraft& m_draft;
    RuleListSource m_source;
    QString m_list;
    QList<RuleColumn> m_columns;
    int m_rows = 0;
};

} // namespace battlesheet
