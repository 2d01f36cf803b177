#pragma once

#include "battle/Ids.h"
#include "rules/Sheet.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace battlesheet {

/// The bytes of a picture file. Copies share them, since a battle is copied often.
class Picture {
public:
    Picture() = default;
    Picture(std::string name, std::string bytes)
        : m_name(std::move(name)), m_bytes(std::make_shared<const std::string>(std::move(bytes)))
    {
    }

    /// That of the file which it came from.
    const std::string& name() const { return m_name; }
    std::string_view bytes() const { return m_bytes ? *m_bytes : std::string_view(); }
    bool empty() const { return bytes().empty(); }

    bool operator==(const Picture& other) const
    {
        return m_name == other.m_name && (m_bytes == other.m_bytes || bytes() == other.bytes());
    }

private:
    std::string m_name;
    std::shared_ptr<const std::string> m_bytes;
};

/// A place that is worth points to the side that holds it.
struct Objective {
    std::string id;
    std::string name;
    int points = 1;
    /// At the start.
    std::optional<SideId> heldBy;

    bool operator==(const Objective&) const = default;
};

/// A division, a corps or the like. It groups troops and other formations, and changes no rule.
struct Formation {
    std::string id;
    std::string name;
    std::string commander;
    /// The id of the formation that it is part of, or empty.
    std::string in;

    bool operator==(const Formation&) const = default;
};

/// What a unit has suffered before the battle. It is not counted as this battle's loss.
struct Damage {
    /// Each with the triangle beneath it.
    std::vector<Box> crossed;
    /// The boxes marked, by the id of the track.
    std::map<std::string, int> tracks;
    /// Added to where each of the unit's counters starts.
    CounterValues counters;

    bool empty() const { return crossed.empty() && tracks.empty() && counters.empty(); }
    bool operator==(const Damage&) const = default;
};

/// What makes a meeting of two armies a particular battle. All of it may be left empty.
struct Staging {
    /// Free text, such as "16 June 1815".
    std::string date;
    std::string place;
    /// For both sides. Each army may have one of its own too.
    std::string briefing;
    std::string specialRules;
    Picture map;
    /// When it ends with no result, the battle is decided on points.
    std::optional<int> lastBound;
    std::vector<Objective> objectives;
    /// A side scores the cost of the enemy's destroyed units.
    bool scoreLosses = false;

    bool operator==(const Staging&) const = default;
};

} // namespace battlesheet
