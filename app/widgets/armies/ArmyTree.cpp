#include "widgets/armies/ArmyTree.h"

#include "text/Language.h"
#include "text/ScenarioText.h"
#include "widgets/common/ChoiceDelegate.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/NameListEdit.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace battlesheet {
namespace {

/// The editors take more than the limits allow, so that it is refused by name. A spin box that stopped at 10,000 would
/// drop the last digit of 10001 and store 1000.
constexpr int mostTyped = 9'999'999;

class ArmyDelegate : public ChoiceDelegate {
public:
    using Preview = std::function<void(const Army&)>;

    ArmyDelegate(ArmyModel& model, Preview preview, QObject* parent)
        : ChoiceDelegate(parent), m_model(model), m_preview(std::move(preview))
    {
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        QWidget* editor = editorFor(ArmyModel::lineOf(index), static_cast<ArmyModel::Field>(index.column()));
        editor->setParent(parent);
        editor->setAccessibleName(m_model.headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString());
        return editor;
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {ChoiceDelegate::sizeHint(option, index).width(), option.fontMetrics.height() * 3 / 2};
    }

private:
    QWidget* editorFor(ArmyLine line, ArmyModel::Field field) const
    {
        const auto preview = [this, line, field](const QVariant& value) {
            Army army = m_model.list().army;
            m_model.setField(army, line, field, value);
            m_preview(army);
        };
        if (field == ArmyModel::Type) {
            QComboBox* box = comboBox({});
            listTypes(*box, m_model.rules());
            connect(box, &QComboBox::currentIndexChanged, box, [=] { preview(box->currentData()); });
            return box;
        }
        if (field == ArmyModel::In) {
            QComboBox* box = comboBox({});
            box->addItem(local.tr("None"), QString());
            for (const Formation& formation : m_model.list().army.formations)
                box->addItem(formationName(formation), display(formation.id));
            return box;
        }
        if (ArmyModel::isCount(field)) {
            QSpinBox* box = spinBox({}, 0, mostTyped);
            box->setAlignment(Qt::AlignCenter);
            connect(box, &QSpinBox::valueChanged, box, preview);
            return box;
        }
        if (const ProfileField* profileField = m_model.profileFieldAt(field);
            profileField && profileField->kind == ProfileField::Kind::Traits) {
            auto* traits = new NameListEdit;
            traits->offer(localNames(m_model.rules().traits));
            return traits;
        }
        if (const ProfileField* profileField = m_model.profileFieldAt(field);
            profileField && profileField->hasLines()) {
            auto* lines = new QPlainTextEdit;
            lines->setTabChangesFocus(true);
            lines->setPlaceholderText(profileField->kind == ProfileField::Kind::Weapons
                                          ? local.tr("One a line, such as 9 × Rifle; Shots: 2")
                                          : local.tr("One a line, such as Stealth: Hard to see."));
            lines->setMinimumHeight(6 * lines->fontMetrics().height());
            return lines;
        }
        return new QLineEdit;
    }

    ArmyModel& m_model;
    Preview m_preview;
};

} // namespace

ArmyTree::ArmyTree(ArmyModel& model, QWidget* parent) : QTreeView(parent), m_model(model)
{
    setObjectName("armyTree");
    setAccessibleName(local.tr("Troops and units"));
    setModel(&model);
    setItemDelegate(new ArmyDelegate(model, [this](const Army& army) { emit typing(army); }, this));
    setSelectionMode(ExtendedSelection);
    // Not SelectedClicked: while it waits for a second click, Qt drops whatever is typed.
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setDragDropMode(InternalMove);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setItemsExpandable(false);
    setRootIsDecorated(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    const int character = fontMetrics().averageCharWidth();
    for (int column = 0; column < ArmyModel::FieldCount; ++column)
        setColumnWidth(column, std::max(header()->sectionSizeHint(column) + character, 7 * character));
    setColumnWidth(ArmyModel::Name, (model.isInScenario() ? 28 : 36) * character);
    setColumnWidth(ArmyModel::Type, (model.isInScenario() ? 20 : 24) * character);
    for (const int column : {ArmyModel::Player, ArmyModel::Commander, ArmyModel::Notes})
        setColumnWidth(column,
                       std::max(header()->sectionSizeHint(column), (model.isInScenario() ? 12 : 16) * character));
    setColumnWidth(ArmyModel::In, 18 * character);

    connect(&model, &ArmyModel::modelReset, this, &QTreeView::expandAll);
    connect(&model, &ArmyModel::linesPlaced, this, &ArmyTree::selectLines);
    connect(&model, &ArmyModel::modelReset, this, [this, character] {
        for (int column = ArmyModel::FieldCount; column < m_model.columnCount(); ++column)
            setColumnWidth(column,
                           std::max(header()->sectionSizeHint(column), (m_model.profileFieldAt(column)->hasLines() ? 36
                                                                        : column == ArmyModel::FieldCount          ? 18
                                                                                                          : 8) *
                                                                           character));
    });
    connect(&model, &ArmyModel::changed, this, [this] {
        for (int column = 0; column < m_model.columnCount(); ++column)
            setColumnHidden(column, !m_model.isUseful(column));
    });
    // Escape takes back what was being typed.
    connect(itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] { emit typing(m_model.list().army); });
}

ArmyLines ArmyTree::selectedLines() const
{
    ArmyLines lines;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            lines.insert(ArmyModel::lineOf(m_model.index(row, 0, range.parent())));
    }
    return lines;
}

void ArmyTree::finishEditing()
{
    if (QWidget* editor = state() == EditingState ? indexWidget(currentIndex()) : nullptr) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

/// Left and right go from cell to cell, and Tab in an editor goes on to the next cell that can be edited.
QModelIndex ArmyTree::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const bool forwards = action == MoveNext || action == MoveRight;
    if (!forwards && action != MovePrevious && action != MoveLeft)
        return QTreeView::moveCursor(action, modifiers);
    QModelIndex line = currentIndex().siblingAtColumn(0);
    for (int column = currentIndex().column(); line.isValid();) {
        column += forwards ? 1 : -1;
        if (column < 0 || column >= m_model.columnCount()) {
            line = forwards ? indexBelow(line) : indexAbove(line);
            column = forwards ? 0 : m_model.columnCount() - 1;
        }
        if (const QModelIndex cell = line.siblingAtColumn(column);
            !isColumnHidden(column) && cell.flags().testFlag(Qt::ItemIsEditable))
            return cell;
    }
    return {};
}

void ArmyTree::selectLines(const ArmyLines& lines)
{
    QItemSelection selection;
    for (const ArmyLine line : lines)
        selection.select(m_model.indexOf(line), m_model.indexOf(line, m_model.columnCount() - 1));
    setCurrentIndex(m_model.indexOf(*lines.begin()));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

} // namespace battlesheet
