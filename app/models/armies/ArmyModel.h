#pragma once

#include "armies/ArmyEdits.h"
#include "models/common/Draft.h"
#include "text/ProfileFields.h"

#include <QAbstractItemModel>

namespace battlesheet {

/// The army of a draft, or one side of a scenario's, as a tree of troops and units.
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

    explicit ArmyModel(ArmyDraft& draft, QObject* parent = nullptr);
    ArmyModel(ScenarioDraft& draft, SideIndex side, QObject* parent = nullptr);

    Draft& draft() const { return m_draft; }
    bool isInScenario() const { return m_side.has_value(); }
    const ArmyList& list() const { return m_list; }
    const RuleSet& rules() const { return m_rules; }

    /// One step for undo. `change` returns the lines to select afterwards.
    bool edit(const std::function<ArmyLines(ArmyList&)>& change);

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
    /// After any change to what is shown.
    void changed();
    void linesPlaced(const battlesheet::ArmyLines& lines);

private:
    void show(const ArmyList& list, const RuleSet& rules);

    Draft& m_draft;
    /// Set if the draft is a scenario's.
    std::optional<SideIndex> m_side;
    std::function<bool(const ArmyList&)> m_store;
    /// What the views show. It follows the draft.
    ArmyList m_list;
    RuleSet m_rules;
    std::vector<ProfileField> m_profileFields;
    std::optional<DocumentId> m_shown;
};

} // namespace battlesheet
