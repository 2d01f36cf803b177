#include "widgets/rules/RuleListEditor.h"

#include "text/Language.h"
#include "widgets/common/ChoiceDelegate.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/NameListEdit.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

#include <algorithm>

namespace battlesheet {
namespace {

class RuleDelegate : public ChoiceDelegate {
public:
    RuleDelegate(const RuleListModel& model, QObject* parent) : ChoiceDelegate(parent), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        QWidget* editor = editorFor(m_model.column(index.column()), index.row());
        editor->setParent(parent);
        editor->setAccessibleName(m_model.column(index.column()).title);
        return editor;
    }

private:
    static QWidget* editorFor(const RuleColumn& column, int row)
    {
        if (column.kind == RuleColumn::Kind::Box) {
            QSpinBox* box = spinBox({}, lastBox, 99'999);
            box->setSpecialValueText(local.tr("the last"));
            return box;
        }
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
            for (const auto& [word, name] :
                 column.offersLaterRows ? column.choices.first(1) + column.choices.mid(row + 2) : column.choices)
                box->addItem(name, word);
            return box;
        }
        if (column.kind == RuleColumn::Kind::Names) {
            auto* names = new NameListEdit;
            QStringList offered;
            for (const auto& [word, name] : column.choices)
                offered << name;
            names->offer(offered);
            return names;
        }
        auto* edit = new QLineEdit;
        if (column.kind != RuleColumn::Kind::Texts)
            edit->setMaxLength(column.kind == RuleColumn::Kind::Prose ? limits::noteLength : limits::nameLength);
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
    table->horizontalHeader()->setMaximumSectionSize(70 * table->fontMetrics().averageCharWidth());
    // Spare room goes to a column of text, where the list ends in one.
    const auto stretch = [table, model] {
        using enum RuleColumn::Kind;
        const RuleColumn::Kind last = model->column(model->columnCount() - 1).kind;
        table->horizontalHeader()->setStretchLastSection(last == Name || last == Texts || last == Names ||
                                                         last == Prose);
    };
    QObject::connect(model, &QAbstractItemModel::modelReset, table, stretch);
    stretch();

    table->setMinimumHeight(table->fontMetrics().height() * 7);
    return table;
}

} // namespace

RuleListEditor::RuleListEditor(RuleDraft& draft, const QString& path, const QString& title, const QString& newName,
                               const RuleListSource& source)
    : m_model(new RuleListModel(draft, source, this)), m_table(tableOf(m_model))
{
    RuleListModel* model = m_model;
    QTableView* table = m_table;
    table->setObjectName(path);
    table->setAccessibleName(title);
    auto* name = new QLineEdit;
    name->setObjectName("new:" + path);
    name->setPlaceholderText(newName);
    name->setAccessibleName(newName);
    name->setMaxLength(limits::nameLength);
    QPushButton* add = pushButton("add:" + path, local.tr("Add"));
    QPushButton* remove = pushButton("remove:" + path, local.tr("Remove"));

    auto* line = new QHBoxLayout;
    line->addWidget(name, 1);
    line->addStretch();
    if (newName.isEmpty())
        name->hide();
    line->addWidget(add);
    line->addWidget(remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table, 1);
    layout->addLayout(line);

    const auto enable = [=, this, &draft] {
        name->setEnabled(draft.isEditable() && !model->path().isEmpty());
        add->setEnabled(name->isEnabledTo(this) && (newName.isEmpty() || !name->text().trimmed().isEmpty()));
        remove->setEnabled(draft.isEditable() && table->currentIndex().isValid());
    };
    connect(&draft, &RuleDraft::changed, this, enable);
    connect(name, &QLineEdit::textChanged, this, enable);
    connect(model, &QAbstractItemModel::modelReset, this, enable);
    // A reset leaves the table with no current row, and whatever follows that row must not jump.
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { m_row = index.isValid() ? index.row() : m_row; });
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, enable);
    connect(name, &QLineEdit::returnPressed, add, &QPushButton::click);
    connect(add, &QPushButton::clicked, this, [=, &draft] {
        draft.addItem(model->path(), name->text().simplified(), table->currentIndex().row());
        name->clear();
        table->setCurrentIndex(model->index(model->rowCount() - 1, 1));
        table->setFocus();
    });
    connect(remove, &QPushButton::clicked, this, [=, &draft] {
        const int row = table->currentIndex().row();
        // The button is about to be disabled, which would pass the keyboard out of the page.
        table->setFocus();
        draft.removeItem(model->path(), row);
    });
    enable();
}

void RuleListEditor::follow()
{
    m_model->follow();
}

int RuleListEditor::currentRow() const
{
    return std::min(m_row, m_model->rowCount() - 1);
}

void RuleListEditor::watchRow(const std::function<void()>& onRow)
{
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, onRow);
}

} // namespace battlesheet
