#pragma once

#include "library/Records.h"

namespace battlesheet {

/// Cells in words, with the headings as the first row. They serve the window and CSV files alike.
using WordTable = QList<QStringList>;

/// A row for each battle of each record.
WordTable recordsTable(const std::vector<Record>& records);

/// Both sides of a scenario, compared at the start and in each bound in which something arrives. It is empty if the
/// scenario does not muster.
WordTable forcesTable(const Scenario& scenario);

/// Battles that followed each other.
struct CampaignTables {
    /// That of its first battle.
    QString title;
    std::vector<SessionId> sessions;
    /// Each with its result, and the wins so far.
    WordTable battles;
    /// Each unit's strength through them.
    WordTable units;
};

std::vector<CampaignTables> campaignTables(const Records& records);

} // namespace battlesheet
