#pragma once

#include "library/RecordTables.h"
#include "widgets/common/WordTableView.h"

#include <QComboBox>

namespace battlesheet {

/// Battles that followed each other: their results with the running score, and each unit's strength through them.
class CampaignsView : public QWidget {
    Q_OBJECT

public:
    CampaignsView();

    void setCampaigns(std::vector<CampaignTables> campaigns);
    /// Both tables of the one that is shown, with an empty row between them.
    WordTable table() const;

signals:
    void reviewWanted(battlesheet::SessionId id);

private:
    CampaignTables current() const;
    void showCurrent();

    std::vector<CampaignTables> m_campaigns;
    QComboBox* m_choice;
    WordTableView* m_battles;
    WordTableView* m_units;
};

} // namespace battlesheet
