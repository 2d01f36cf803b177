#pragma once

#include "armies/ArmyEdits.h"
#include "library/Collection.h"
#include "text/ProfileFields.h"

#include <QAbstractItemModel>
#include <QUndoStack>

namespace battlesheet {

/// One army of a collection, or one side of a scenario in it, as a tree of troops and units. Each edit is stored at
/// once, and can be undone.
class ArmyModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// The columns that every army has. Those of `profileFields` follow them.
    enum Field : int {
        Name,
        Type,
        Stands,
        Figures,
        Ranks,
        Muskets,
        Officers,
        Player,
        In,
        Commander,
        Arrives,
        Damaged,
        Notes,
        FieldCount
    };

    explicit ArmyModel(Collection& collection, QObject* parent = nullptr);

    void open(std::optional<DocumentId> id);
    void openSide(std::optional<DocumentId> scenario, SideIndex side);
    std::optional<DocumentId> document() const { return m_id; }
    bool isInScenario() const { return m_side.has_value(); }
    const ArmyList& list() const { return m_list; }
    const RuleSet& rules() const { return m_side ? m_scenarioRules : m_collection.rulesWithId(m_list.rules); }

    /// One step for undo. `change` returns the lines to select afterwards.
    bool edit(const std::function<ArmyLines(ArmyList&)>& change);
    bool canUndo() const { return m_undoStack.canUndo(); }
    bool canRedo() const { return m_undoStack.canRedo(); }
    void undo() { goToStep(m_undoStack.index() - 1); }
    void redo() { goToStep(m_undoStack.index() + 1); }

    /// Whether a column holds whole numbers.
    static bool isCount(Field field)
    {
        return (field >= Stands && field <= Officers) || field == Arrives || field == Damaged;
    }
    /// A count of 0 is left to be worked out. A troop's player is that of all its units.
    void setField(Army& army, ArmyLine line, Field field, const QVariant& value) const;

    /// The traits, and then whatever else the rule set lets a unit say of itself.
    const std::vector<ProfileField>& profileFields() const { return m_profileFields; }
    /// Null for one of the fixed columns.
    const ProfileField* profileFieldAt(int column) const;
    /// Whether the rules, or any unit, have a use for a column.
    bool isUseful(int column) const;

    static ArmyLine lineOf(const QModelIndex& index);
    QModelIndex indexOf(ArmyLine line, int column = Name) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override
    {
        return FieldCount + static_cast<int>(m_profileFields.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    /// After any change to what is shown, or to what can be undone.
    void changed();
    void linesPlaced(const battlesheet::ArmyLines& lines);
    void failed(const battlesheet::Error& error);

private:
    /// As the library has it now.
    std::optional<ArmyList> kept() const;
    void takeScenarioRules();
    Result<> store(const ArmyList& list);
    void goToStep(int index);
    void follow();
    void show(const ArmyList& list);

    Collection& m_collection;
    std::optional<DocumentId> m_id;
    /// Set if the document is a scenario, which has its own copy of the rules.
    std::optional<SideIndex> m_side;
    RuleSet m_scenarioRules;
    /// What the views show. It follows the library.
    ArmyList m_list;
    /// The army as the undo stack has it. It is ahead of `m_list` only while a step is being stored.
    ArmyList m_edited;
    std::vector<ProfileField> m_profileFields;
    QUndoStack m_undoStack;
    bool m_storing = false;
};

} // namespace battlesheet
