#pragma once

#include "phones/Feed.h"

namespace battlesheet {

/// `GET /api/view`, for the phone page: all that it shows, in one language and ready worded.
class PageFeed : public Feed {
public:
    /// The action of each fight that has lately been finished.
    using Finished = std::map<ExchangeId, std::weak_ptr<const Entry>>;

    static constexpr int logLines = 30;

    /// `finished` must outlive it.
    PageFeed(const OpenExchanges& exchanges, Viewer viewer, qint64 base, Language language, const Finished& finished)
        : Feed(exchanges, viewer, base), m_language(std::move(language)), m_finished(finished)
    {
    }

protected:
    void writeSetUp() override;
    void writeUnit(UnitIndex unit) override;
    void writeTroop(TroopIndex troop) override;
    void writeRest() override;

private:
    void writeExchanges();
    void writeLog();

    Language m_language;
    const Finished& m_finished;
    std::vector<ExchangeId> m_open;
    /// The actions whose lines have been written, by their number as the audience counts them.
    std::map<int, std::shared_ptr<const Entry>> m_logged;
};

} // namespace battlesheet
