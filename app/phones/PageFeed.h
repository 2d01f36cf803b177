#pragma once

#include "phones/Feed.h"

namespace battlesheet {

/// `GET /api/view`, for the phone page: all that it shows, in one language and ready worded.
class PageFeed : public Feed {
public:
    static constexpr int logLines = 30;

    PageFeed(const OpenFights& fights, Viewer viewer, qint64 base, Language language)
        : Feed(fights, viewer, base), m_language(std::move(language))
    {
    }

protected:
    void writeSetUp() override;
    void writeUnit(UnitIndex unit) override;
    void writeTroop(TroopIndex troop) override;
    void writeRest() override;

private:
    void writeFights();
    void writeLog();

    Language m_language;

    std::vector<ActionId> m_open;
    /// The actions whose lines have been written.
    Entries m_logged;
    QString m_why;
    bool m_namesChanged = false;
};

} // namespace battlesheet
