#include "models/armies/CarryModel.h"

#include "analysis/Measures.h"
#include "battle/Muster.h"
#include "rules/Features.h"
#include "rules/Harm.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/UnitText.h"

#include <QFont>

namespace battlesheet {

CarryModel::CarryModel(Battle start, Battle end, QObject* parent)
    : QAbstractTableModel(parent), m_start(std::move(start)), m_end(m_start)
{
    setEnd(std::move(end));
}

void CarryModel::setEnd(Battle end)
{
    beginResetModel();
    m_end = std::move(end);
    m_lines.clear();
    m_byHand.clear();
    for (const SideIndex side : bothSides) {
        m_lines.emplace_back(side);
        for (const TroopIndex troop : m_end.side(side).troops) {
            m_lines.emplace_back(troop);
            m_lines.insert(m_lines.end(), m_end.troop(troop).units.begin(), m_end.troop(troop).units.end());
        }
    }
    workOut();
    endResetModel();
}

void CarryModel::setTerms(const CarryTerms& terms)
{
    m_terms = terms;
    workOut();
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void CarryModel::workOut()
{
    m_carried = carry(m_start, m_end, m_terms);
    for (const auto& [cell, value] : m_byHand)
        put(cell.first, cell.second, value);
}

void CarryModel::put(int row, int column, int value)
{
    const auto putOfUnit = [&](UnitIndex index) {
        CarriedUnit& unit = m_carried.units.at(index.value);
        const CarriedUnit most = mostCarried(m_end, index);
        if (column == Name)
            unit.takesPart = value != 0;
        else if (column == Figures)
            unit.figures = std::clamp(value, 1, most.figures);
        else if (column == Boxes)
            unit.boxes = std::clamp(value, 0, most.boxes);
        else if (const int counter = counterAt(column); counter >= 0)
            unit.counts.at(counter) = std::clamp(value, 0, most.counts.at(counter));
        else
            unit.marks.at(column - FirstTrack) = std::clamp(value, 0, most.marks.at(column - FirstTrack));
    };
    const int officers = std::clamp(value, 0, limits::officers);
    std::visit(Overloaded{[&](SideIndex side) { m_carried.reserves.at(side.value) = officers; },
                          [&](TroopIndex troop) { m_carried.officers.at(troop.value) = officers; }, putOfUnit},
               m_lines.at(row));
}

std::optional<int> CarryModel::numberAt(int row, int column) const
{
    if (const auto* side = std::get_if<SideIndex>(&m_lines.at(row)); side && column == Officers)
        return m_carried.reserves.at(side->value);
    if (const auto* troop = std::get_if<TroopIndex>(&m_lines.at(row)); troop && column == Officers)
        return m_carried.officers.at(troop->value);
    if (!unitAt(row) || column < Figures)
        return std::nullopt;
    const CarriedUnit& unit = m_carried.units.at(unitAt(row)->value);
    if (!unit.takesPart)
        return std::nullopt;
    if (counterAt(column) >= 0)
        return unit.counts.at(counterAt(column));
    return column == Figures ? unit.figures : column == Boxes ? unit.boxes : unit.marks.at(column - FirstTrack);
}

QString CarryModel::wordsAt(int row, int column) const
{
    if (const auto* side = std::get_if<SideIndex>(&m_lines.at(row)))
        return column == Name ? display(m_end.side(*side).name) : QString();
    if (const auto* troop = std::get_if<TroopIndex>(&m_lines.at(row)))
        return column == Name ? labelWithinSide(m_end, *troop) : QString();
    const UnitView unit = viewOf(m_end, *unitAt(row));
    if (column != Ended)
        return column == Name ? unitName(unit) : QString();
    QStringList words;
    if (unit.isDestroyed())
        words << statusText(local, unit);
    if (unit.sheet)
        words << local.say("%1 of %2 boxes crossed", unit.sheet->sheet.crossedBoxes(),
                           unit.sheet->sheet.boxes().size());
    for (const TrackRecord& track : unit.tracks)
        words << trackText(local, track);
    words << counterWords(local, unit.counters);
    if (unit.roster && unit.roster->lost > 0)
        words << local.tr("%n figure(s) lost", nullptr, unit.roster->lost);
    return words.join(" · ");
}

bool CarryModel::isUseful(int column) const
{
    switch (column) {
    case Officers: return hasFeature(m_end.rules(), Feature::Officers);
    case Figures: return hasFigures(m_end);
    case Boxes: return hasFeature(m_end.rules(), Feature::Sheets);
    default: return counterAt(column) < 0 || isHarm(m_end.rules(), m_end.rules().counters.at(counterAt(column)));
    }
}

QStringList CarryModel::warnings() const
{
    if (m_end.rules().breaks.empty())
        return {};
    const auto next =
        muster({.rules = m_end.rules(),
                .sides = {carriedArmy(m_end, bothSides[0], m_carried), carriedArmy(m_end, bothSides[1], m_carried)}});
    return next ? setUpAdvice(local, *next) : QStringList();
}

int CarryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int CarryModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid()
               ? 0
               : FirstTrack + static_cast<int>(m_end.rules().tracks.size() + m_end.rules().counters.size());
}

QVariant CarryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (counterAt(section) >= 0)
        return local.shippedName(m_end.rules().counters.at(counterAt(section)).name);
    if (section >= FirstTrack)
        return local.shippedName(m_end.rules().tracks.at(section - FirstTrack).name);
    return QStringList{local.tr("Takes part"), local.tr("At the end of this battle"), local.tr("Officers"),
                       local.tr("Figures"), local.tr("Boxes crossed")}
        .value(section);
}

QVariant CarryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = index.row();
    const std::optional<int> number = numberAt(row, index.column());
    if (role == Qt::DisplayRole && number && std::holds_alternative<SideIndex>(m_lines.at(row)))
        return local.say("%1 in reserve", *number);
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return number ? QVariant(*number) : wordsAt(row, index.column());
    if (role == Qt::CheckStateRole && index.column() == Name && unitAt(row))
        return m_carried.units.at(unitAt(row)->value).takesPart ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::TextAlignmentRole && number)
        return static_cast<int>(Qt::AlignCenter);
    if (role != Qt::FontRole)
        return {};
    QFont font;
    font.setBold(!unitAt(row) && index.column() == Name);
    font.setUnderline(m_byHand.contains({row, index.column()}));
    return font;
}

bool CarryModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const bool isTick = role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable);
    if (!isTick && (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)))
        return false;
    if (value != data(index, role))
        m_byHand[{index.row(), index.column()}] = value.toInt();
    setTerms(m_terms);
    return true;
}

Qt::ItemFlags CarryModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == Name && unitAt(index.row()));
    flags.setFlag(Qt::ItemIsEditable, numberAt(index.row(), index.column()).has_value());
    return flags;
}

} // namespace battlesheet
