#pragma once

#include "phones/Feed.h"

namespace battlesheet {

/// `GET /api/state`, for scripts: the battle as `show --json` has it, and the open fights.
class StateFeed : public Feed {
public:
    StateFeed(const OpenFights& fights, Viewer viewer, qint64 base) : Feed(fights, viewer, base) {}

protected:
    void writeUnit(UnitIndex unit) override;
    void writeTroop(TroopIndex troop) override;
    void writeRest() override;
    QJsonObject shaped(QJsonObject parts) const override;
};

} // namespace battlesheet
