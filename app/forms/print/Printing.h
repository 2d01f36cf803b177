#pragma once

#include "print/Article.h"
#include "print/PrintJob.h"

class QWidget;

// The ways into printing. Each opens a preview that keeps its own copy of what it shows.

namespace battlesheet {

void printBattle(QWidget* parent, const PrintSubject& subject, const std::vector<UnitIndex>& selected = {},
                 const PrintChoices& first = {.sheets = false, .roster = true});

/// For a scenario that has not been started. It opens on the players' packs.
Result<> printScenario(QWidget* parent, const Scenario& scenario);

/// For an army that is in no battle yet. It fails if the army cannot be mustered under these rules.
Result<> printArmy(QWidget* parent, const Army& army, const RuleSet& rules);

/// Text, tables and charts. `caption` goes at the foot of each page.
void printArticle(QWidget* parent, const Article& article, const QString& caption);

} // namespace battlesheet
