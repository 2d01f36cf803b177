#include "forms/odds/OddsPane.h"

#include "widgets/common/ChartView.h"
#include "widgets/common/Labels.h"
#include "widgets/odds/OddsTableView.h"

#include <QBoxLayout>

namespace battlesheet {

OddsPane::OddsPane(const QString& name, QWidget* parent)
    : QWidget(parent),
      m_title(Label::heading({})),
      m_caption(new Label),
      m_chart(new ChartView),
      m_table(new OddsTableView)
{
    setObjectName(name);
    m_title->setSingleLine();
    m_caption->setObjectName("caption");
    m_chart->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_caption);
    layout->addWidget(m_chart, 3);
    layout->addWidget(m_table, 2);
    layout->addStretch();
}

void OddsPane::setTable(const OddsTable& table)
{
    m_title->setText(table.rulesName);
    m_caption->setText(table.caption);
    m_chart->setHidden(!table.chart);
    if (table.chart)
        m_chart->setChart(*table.chart);
    m_table->setHidden(table.cells.empty());
    m_table->setTable(table);
}

} // namespace battlesheet
