#pragma once

#include "history/History.h"
#include "store/Album.h"

#include <set>

namespace battlesheet {

class Session;

/// The parts of a report, in the order in which they come. The title, date and players always open it.
enum class Section {
    Introduction,
    Result,
    Scenario,
    Story,
    Photographs,
    TurningPoints,
    Dispatches,
    Luck,
    Charts,
    Orders,
    Log,
    Numbers,
};
using Sections = std::set<Section>;

struct SectionName {
    Section section;
    /// Its word on the command line.
    QString id;
    QString title;
};
std::vector<SectionName> sectionNames();
/// By their ids. An unknown one is refused.
Result<Sections> sectionsNamed(const QStringList& ids);
Sections everySection();
/// What is worth posting: all but the appendices.
Sections usualSections();

struct ShownPhotograph {
    int moment = 0;
    QString caption;
    Picture picture;
};

/// All that a report is written from. It is a copy, so play can go on.
struct ReportSubject {
    static Result<ReportSubject> of(const Session& session);

    QString title;
    History history;
    /// Invalid if it is not known.
    QDate played;
    WriteUp writeUp;
    std::vector<ShownPhotograph> photographs;
};

} // namespace battlesheet
