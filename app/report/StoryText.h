#pragma once

#include "analysis/Highlights.h"
#include "print/Article.h"
#include "report/ReportSubject.h"

// A battle told in sentences.

namespace battlesheet {

/// Bound by bound, with each note and photograph at its moment.
Passages storyOf(const Statistics& statistics, const Entries& entries, const std::vector<ShownPhotograph>& photographs);

Illustration illustrationOf(const ShownPhotograph& photograph);

/// "Bound 3, action 41: The tide turns against Red. Fire from …"
QString turningPointText(const Statistics& statistics, const Entries& entries, const TurningPoint& point);

} // namespace battlesheet
