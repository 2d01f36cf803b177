#include "forms/scenarios/CounterStarts.h"

#include "rules/Outfit.h"
#include "text/Language.h"

#include <QHeaderView>

namespace battlesheet {

CounterStarts::CounterStarts(ScenarioDraft& draft) : m_draft(draft)
{
    setObjectName("counterStarts");
    setAccessibleName(local.tr("Counters"));
    setTabKeyNavigation(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(&draft, &ScenarioDraft::changed, this, &CounterStarts::showScenario);
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* changed) { store(*changed); });
}

void CounterStarts::showScenario()
{
    const Scenario& scenario = m_draft.value();
    const QSignalBlocker quiet(this);
    m_columns = scenario.rules.counters;
    std::erase_if(m_columns, [](const Counter& it) { return it.on == CounterBearer::Unit; });
    setHidden(m_columns.empty());
    const bool hasTroops = std::ranges::count(m_columns, CounterBearer::Troop, &Counter::on) > 0;
    QStringList names;
    m_rows.clear();
    for (int side = 0; const Army& army : scenario.sides) {
        m_rows.emplace_back(side, std::nullopt);
        names << display(army.name.empty() ? army.id : army.name);
        for (int troop = 0; hasTroops && troop < std::ssize(army.troops); ++troop) {
            m_rows.emplace_back(side, troop);
            names << "    " + (army.troops[troop].name.empty() ? local.say("Troop %1", troop + 1)
                                                               : display(army.troops[troop].name));
        }
        ++side;
    }
    setRowCount(static_cast<int>(m_rows.size()));
    setColumnCount(static_cast<int>(m_columns.size()));
    setVerticalHeaderLabels(names);
    for (int place = 0; const Counter& counter : m_columns) {
        setHorizontalHeaderItem(
            place, new QTableWidgetItem(local.say("%1: %2", local.shippedName(counter.name), local.tr("Starts at"))));
        for (int line = 0; const auto& [side, troop] : m_rows) {
            // Cells are kept, since one of them may be telling of its own change.
            if (!item(line, place))
                setItem(line, place, new QTableWidgetItem);
            const Army& army = scenario.sides.at(side);
            const bool bears = troop.has_value() == (counter.on == CounterBearer::Troop);
            QTableWidgetItem* cell = item(line++, place);
            cell->setFlags(bears ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags);
            cell->setData(Qt::EditRole,
                          bears ? QVariant(startOf(counter, troop ? army.troops.at(*troop).counters : army.counters))
                                : QVariant());
        }
        ++place;
    }
}

void CounterStarts::store(const QTableWidgetItem& cell)
{
    const Counter counter = m_columns.at(cell.column());
    const int start = std::clamp(cell.data(Qt::EditRole).toInt(), counter.least, counter.most);
    m_draft.edit([&, bearer = m_rows.at(cell.row())](Scenario& scenario) {
        Army& army = scenario.sides.at(bearer.first);
        CounterValues& starts = bearer.second ? army.troops.at(*bearer.second).counters : army.counters;
        starts[counter.id] = start;
        if (start == counter.start)
            starts.erase(counter.id);
    });
    showScenario();
}

} // namespace battlesheet
