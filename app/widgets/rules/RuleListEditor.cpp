#include "widgets/rules/RuleListEditor.h"

#include "text/Tr.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableView>

namespace battlesheet {
namespace {

class RuleDelegate : public QStyledItemDelegate {
public:
    RuleDelegate(const RuleListModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        QWidget* editor = editorFor(m_model.column(index.column()));
        editor->setParent(parent);
        editor->setAccessibleName(m_model.column(index.column()).title);
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (auto* box = qobject_cast<QComboBox*>(editor))
            box->setCurrentIndex(box->findData(index.data(Qt::EditRole)));
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        if (const auto* box = qobject_cast<QComboBox*>(editor))
            model->setData(index, box->currentData());
        else
            QStyledItemDelegate::setModelData(editor, model, index);
    }

private:
    static QWidget* editorFor(const RuleColumn& column)
    {
        if (column.kind == RuleColumn::Kind::Number)
            return spinBox({}, -99'999, 99'999);
        if (column.kind == RuleColumn::Kind::Percentage) {
            auto* box = new QDoubleSpinBox;
            box->setDecimals(Decimal::places);
            box->setMaximum(100);
            return box;
        }
        if (column.kind == RuleColumn::Kind::Choice) {
            QComboBox* box = comboBox({}, 1);
            for (const auto& [word, name] : column.choices)
                box->addItem(name, word);
            return box;
        }
        auto* edit = new QLineEdit;
        edit->setMaxLength(limits::nameLength);
        return edit;
    }

    const RuleListModel& m_model;
};

class RuleTable : public QTableView {
public:
    /// Typing in a cell that cannot be edited would jump to another row, and go on to overwrite that.
    void keyboardSearch(const QString& /*text*/) override {}
};

QTableView* tableOf(RuleListModel* model)
{
    auto* table = new RuleTable;
    table->setModel(model);
    table->setItemDelegate(new RuleDelegate(*model, table));
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() * 3 / 2);
    table->horizontalHeader()->setMinimumSectionSize(9 * table->fontMetrics().averageCharWidth());
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->setMinimumHeight(table->fontMetrics().height() * 14);
    return table;
}

} // namespace

RuleListEditor::RuleListEditor(RuleDraft& draft, const QString& path, const QString& title, const QString& newName,
                               const QList<RuleColumn>& columns)
{
    auto* model = new RuleListModel(draft, path, columns, this);
    QTableView* table = tableOf(model);
    table->setObjectName(path);
    table->setAccessibleName(title);
    auto* name = new QLineEdit;
    name->setObjectName("new:" + path);
    name->setPlaceholderText(newName);
    name->setAccessibleName(newName);
    name->setMaxLength(limits::nameLength);
    QPushButton* add = pushButton("add:" + path, Tr::tr("Add"));
    QPushButton* remove = pushButton("remove:" + path, Tr::tr("Remove"));

    auto* line = new QHBoxLayout;
    line->addWidget(name, 1);
    line->addWidget(add);
    line->addWidget(remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table, 1);
    layout->addLayout(line);

    const auto enable = [=, &draft] {
        name->setEnabled(draft.isEditable());
        add->setEnabled(draft.isEditable() && !name->text().trimmed().isEmpty());
        remove->setEnabled(draft.isEditable() && table->currentIndex().isValid());
    };
    connect(&draft, &RuleDraft::changed, this, enable);
    connect(name, &QLineEdit::textChanged, this, enable);
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, enable);
    connect(name, &QLineEdit::returnPressed, add, &QPushButton::click);
    connect(add, &QPushButton::clicked, this, [=, &draft] {
        draft.addItem(path, name->text().simplified(), table->currentIndex().row());
        name->clear();
        table->setCurrentIndex(model->index(model->rowCount() - 1, 1));
        table->setFocus();
    });
    connect(remove, &QPushButton::clicked, this, [=, &draft] {
        const int row = table->currentIndex().row();
        // The button is about to be disabled, which would pass the keyboard out of the page.
        table->setFocus();
        draft.removeItem(path, row);
    });
    enable();
}

} // namespace battlesheet
