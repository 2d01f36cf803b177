#pragma once

#include "history/History.h"
#include "render/Picture.h"
#include "store/Album.h"
#include "text/Language.h"

#include <set>

namespace battlesheet {

class Session;

/// The parts of a report, in the order in which they come. The title, date and players always open it.
enum class Section {
    Introduction,
    Result,
    Story,
    Photographs,
    Scenario,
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
std::vector<SectionName> sectionNames(const Language& language);
/// By their ids. An unknown one is refused.
Result<Sections> sectionsNamed(const QStringList& ids);
Sections everySection();
/// What is worth posting: all but the appendices, and the turning points, which the story has told.
Sections usualSections();

struct ShownPhotograph {
    int moment = 0;
    QString caption;
    PictureSource picture;
};

/// All that a report is written from. It is a copy, so play can go on. Only its photographs are still read from
/// the session, which must outlive it.
struct ReportSubject {
    static Result<ReportSubject> of(const Session& session);

    QString title;
    History history;
    /// Invalid if it is not known.
    QDate played;
    WriteUp writeUp;
    std::vector<ShownPhotograph> photographs;
    /// A sentence for each that is left out.
    QStringList lostPhotographs;
    Language language = local;
};

} // namespace battlesheet
