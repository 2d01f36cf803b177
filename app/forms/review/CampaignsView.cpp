#include "forms/review/CampaignsView.h"

#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>

namespace battlesheet {

CampaignsView::CampaignsView()
    : m_choice(comboBox("campaign", 40)),
      m_battles(new WordTableView("campaignBattles", local.tr("Battles"))),
      m_units(new WordTableView("campaignUnits", local.tr("Units")))
{
    m_choice->setAccessibleName(local.tr("Campaigns"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_choice, 0, Qt::AlignLeft);
    layout->addWidget(m_battles, 1);
    layout->addWidget(m_units, 3);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &CampaignsView::showCurrent);
    connect(m_battles, &QTableWidget::cellActivated, this,
            [this](int row) { emit reviewWanted(current().sessions.at(row)); });
}

void CampaignsView::setCampaigns(std::vector<CampaignTables> campaigns)
{
    const std::vector<SessionId> shown = current().sessions;
    m_campaigns = std::move(campaigns);
    const QSignalBlocker quiet(m_choice);
    m_choice->clear();
    for (const CampaignTables& campaign : m_campaigns) {
        m_choice->addItem(campaign.title + " · " +
                          local.tr("%n battle(s)", nullptr, static_cast<int>(campaign.sessions.size())));
        if (shown.empty() || campaign.sessions.front() == shown.front())
            m_choice->setCurrentIndex(m_choice->count() - 1);
    }
    m_choice->setVisible(!m_campaigns.empty());
    showCurrent();
}

CampaignTables CampaignsView::current() const
{
    return m_choice->currentIndex() < 0 ? CampaignTables() : m_campaigns.at(m_choice->currentIndex());
}

WordTable CampaignsView::table() const
{
    return current().battles + WordTable(1) + current().units;
}

void CampaignsView::showCurrent()
{
    m_battles->setRows(current().battles);
    m_units->setRows(current().units);
}

} // namespace battlesheet
