#pragma once

#include "battle/Entry.h"
#include "text/Error.h"

#include <QJsonObject>

// A correction plays all the later actions again, and most come out as they were. A revision stores only those that
// did not, and points to the rest.

namespace battlesheet {

/// Actions that a correction leaves as they were, and the new ones that come after them.
struct Stretch {
    /// The place of the first that is left, among the actions in force before the correction.
    int from = 0;
    int count = 0;
    Entries added;
};

struct Revision {
    /// How many actions stay at the start. The stretches take the place of the rest.
    int keep = 0;
    std::vector<Stretch> stretches;
};

/// The revision that keeps `keep` of the actions `before`, and puts `entries` after them.
Revision revisionOf(const Entries& before, int keep, const Entries& entries);
/// Gives those entries back, sharing with `before` all that it can. Nothing if the revision does not fit.
std::optional<Entries> revisedEntries(const Entries& before, const Revision& revision);

QJsonObject writeRevision(const Revision& revision);
Result<Revision> readRevision(const QJsonObject& object);

} // namespace battlesheet
