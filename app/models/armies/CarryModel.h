#pragma once

#include "armies/Campaign.h"

#include <QAbstractTableModel>

namespace battlesheet {

/// How both armies go into the next battle, a line for each side, troop and unit. A cell that is changed by hand stays
/// so when the terms change.
class CarryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// One for each of the rule set's tracks and counters follows them. A unit's name is ticked if it takes part.
    enum Column : int { Name, Ended, Officers, Figures, Boxes, FirstTrack };

    CarryModel(Battle start, Battle end, QObject* parent = nullptr);

    void setTerms(const CarryTerms& terms);
    /// Changes by hand are dropped, since the lines may be others.
    void setEnd(Battle end);
    const Carried& carried() const { return m_carried; }
    bool isUseful(int column) const;
    /// Who would begin the next battle broken.
    QStringList warnings() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    using Line = std::variant<SideIndex, TroopIndex, UnitIndex>;

    const UnitIndex* unitAt(int row) const { return std::get_if<UnitIndex>(&m_lines.at(row)); }
    std::optional<int> numberAt(int row, int column) const;
    QString wordsAt(int row, int column) const;
    void put(int row, int column, int value);
    void workOut();
    /// Its place in the rule set's counters, which is negative for any other column.
    int counterAt(int column) const { return column - FirstTrack - static_cast<int>(m_end.rules().tracks.size()); }

    Battle m_start;
    Battle m_end;
    CarryTerms m_terms;
    std::vector<Line> m_lines;
    std::map<std::pair<int, int>, int> m_byHand;
    Carried m_carried;
};

} // namespace battlesheet
