#pragma once

#include "models/odds/OddsTable.h"
#include "print/Article.h"

namespace battlesheet {

/// The tables of the Odds page for paper, with their marks and charts.
Article articleOf(const QString& title, const std::vector<OddsTable>& tables);

} // namespace battlesheet
