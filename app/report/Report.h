#pragma once

#include "analysis/Highlights.h"
#include "history/History.h"
#include "print/Article.h"

#include <QByteArray>

namespace battlesheet {

/// The after-action report. Every statement in it is derived from the actions in force.
Article reportOf(const QString& title, const History& history);

/// A row an action, under column names that are never translated.
QByteArray reportCsv(const History& history);

/// "Bound 3, action 41: The tide turns …"
QString turningPointText(const Statistics& statistics, const Entries& entries, const TurningPoint& point);

} // namespace battlesheet
