#include "report/ReportSubject.h"

#include "session/SessionAlbum.h"
#include "text/Language.h"

#include <algorithm>

namespace battlesheet {

std::vector<SectionName> sectionNames(const Language& language)
{
    return {{Section::Introduction, "introduction", language.tr("Introduction")},
            {Section::Result, "result", language.tr("Result")},
            {Section::Story, "story", language.tr("The story")},
            {Section::Photographs, "photographs", language.tr("Photographs")},
            {Section::Scenario, "scenario", language.tr("The scenario")},
            {Section::TurningPoints, "turning-points", language.tr("Turning points")},
            {Section::Dispatches, "dispatches", language.tr("Mentioned in dispatches")},
            {Section::Luck, "luck", language.tr("Who had the luck")},
            {Section::Charts, "charts", language.tr("Charts")},
            {Section::Orders, "orders-of-battle", language.tr("Orders of battle")},
            {Section::Log, "log", language.tr("Appendix: the full log")},
            {Section::Numbers, "numbers", language.tr("Appendix: the charts’ numbers")}};
}

Result<Sections> sectionsNamed(const QStringList& ids)
{
    const std::vector<SectionName> names = sectionNames(local);
    Sections sections;
    for (const QString& id : ids) {
        const auto found = std::ranges::find(names, id.trimmed(), &SectionName::id);
        if (found == names.end()) {
            QStringList known;
            std::ranges::transform(names, std::back_inserter(known), &SectionName::id);
            return failure(local.say("“%1” is unknown. It must be one of: %2.", id, known.join(", ")));
        }
        sections.insert(found->section);
    }
    return sections;
}

Sections everySection()
{
    Sections all;
    for (const SectionName& name : sectionNames(local))
        all.insert(name.section);
    return all;
}

Sections usualSections()
{
    Sections usual = everySection();
    usual.erase(Section::TurningPoints);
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
        if (bytes->isEmpty())
            continue;
        PictureSource source = PictureSource::of(Picture({}, bytes->toStdString()));
        source.fetch = [&session, photograph] {
            return Picture({}, albumOf(session).picture(photograph).value_or(QByteArray()).toStdString());
        };
        subject.photographs.push_back({moment, photograph.caption, std::move(source)});
    }
    if (subject.photographs.size() < photographs->size())
        subject.lostPhotographs = album.lostPhotographs();
    return subject;
}

} // namespace battlesheet
