#pragma once

#include "Highlights.h"
#include "print/Article.h"

#include <QByteArray>

namespace battlesheet {

class Session;

/// The after-action report. Every statement in it is derived from the actions in force.
Article reportOf(const Session& session);

/// A row an action, under column names that are never translated.
QByteArray reportCsv(const Session& session);

/// "Bound 3, action 41: The tide turns …"
QString turningPointText(const Statistics& statistics, const Entries& entries, const TurningPoint& point);

} // namespace battlesheet
