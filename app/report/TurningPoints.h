#pragma once

#include "analysis/Highlights.h"
#include "text/Language.h"

#include <QString>

namespace battlesheet {

struct ToldTurningPoint {
    int moment = 0;
    /// "Bound 3: The tide turns against Red. Archers drove back Pikemen."
    QString text;
};

/// A blow that explains several of them is told with the first alone.
std::vector<ToldTurningPoint> tellTurningPoints(const Language& language, const Statistics& statistics,
                                                const Entries& entries);

} // namespace battlesheet
