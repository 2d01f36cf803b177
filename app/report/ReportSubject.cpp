#include "report/ReportSubject.h"

#include "session/SessionAlbum.h"
#include "text/Tr.h"

#include <algorithm>

namespace battlesheet {

std::vector<SectionName> sectionNames()
{
    return {{Section::Introduction, "introduction", Tr::tr("Introduction")},
            {Section::Result, "result", Tr::tr("Result")},
            {Section::Scenario, "scenario", Tr::tr("The scenario")},
            {Section::Story, "story", Tr::tr("The story")},
            {Section::Photographs, "photographs", Tr::tr("Photographs")},
            {Section::TurningPoints, "turning-points", Tr::tr("Turning points")},
            {Section::Dispatches, "dispatches", Tr::tr("Mentioned in dispatches")},
            {Section::Luck, "luck", Tr::tr("Who had the luck")},
            {Section::Charts, "charts", Tr::tr("Charts")},
            {Section::Orders, "orders-of-battle", Tr::tr("Orders of battle")},
            {Section::Log, "log", Tr::tr("Appendix: the full log")},
            {Section::Numbers, "numbers", Tr::tr("Appendix: the charts’ numbers")}};
}

Result<Sections> sectionsNamed(const QStringList& ids)
{
    const std::vector<SectionName> names = sectionNames();
    Sections sections;
    for (const QString& id : ids) {
        const auto found = std::ranges::find(names, id.trimmed(), &SectionName::id);
        if (found == names.end()) {
            QStringList known;
            std::ranges::transform(names, std::back_inserter(known), &SectionName::id);
            return failure(fill(Tr::tr("“%1” is unknown. It must be one of: %2."), id, known.join(", ")));
        }
        sections.insert(found->section);
    }
    return sections;
}

Sections everySection()
{
    Sections all;
    for (const SectionName& name : sectionNames())
        all.insert(name.section);
    return all;
}

Sections usualSections()
{
    Sections usual = everySection();
    usual.erase(Section::Log);
    usual.erase(Section::Numbers);
    return usual;
}

Result<ReportSubject> ReportSubject::of(const Session& session)
{
    const Album album = albumOf(session);
    const auto summary = session.library().sessions().summary(session.id());
    const auto writeUp = summary.and_then([&](const SessionSummary&) { return album.writeUp(); });
    const auto photographs = writeUp.and_then([&](const WriteUp&) { return album.photographs(); });
    if (!photographs)
        return failure(photographs.error());

    ReportSubject subject{session.title(), session.history(), summary->started.toLocalTime().date(), *writeUp};
    for (const Photograph& photograph : *photographs) {
        const auto bytes = album.picture(photograph);
        if (!bytes)
            return failure(bytes.error());
        // Its actions may have been undone since.
        const int moment = std::min(photograph.moment, session.history().size());
        if (!bytes->isEmpty())
            subject.photographs.push_back({moment, photograph.caption, Picture({}, bytes->toStdString())});
    }
    return subject;
}

} // namespace battlesheet
