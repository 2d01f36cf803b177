#pragma once

#include "rules/RuleSet.h"
#include "text/Error.h"

#include <QStringList>

#include <vector>

namespace battlesheet {

/// One thing that a type or a unit can say of itself, as a column of a table: in the editors, and in CSV.
struct ProfileField {
    enum class Kind { Traits, Stat, Boxes, Threshold, Counter, Cost, Weapons, Abilities };

    Kind kind = Kind::Traits;
    /// Of the stat, the track or the counter.
    std::string id;
    /// For a threshold.
    std::string state;
    /// The stat's, the track's, the state's or the counter's.
    std::string name;

    bool isNumber() const
    {
        return kind == Kind::Boxes || kind == Kind::Threshold || kind == Kind::Counter || kind == Kind::Cost;
    }
    bool hasLines() const { return kind == Kind::Weapons || kind == Kind::Abilities; }
    /// "Traits", "Save", "Hits: boxes" or "Shaken at"
    QString title() const;
    /// What the profile itself says. Empty where it says nothing. Boxes in groups are "5+2+2". Weapons and abilities
    /// have a line each: "9 × Rifle; Shots: 2" and "Stealth: Hard to see", with a backslash before a sign that is only
    /// part of a text.
    QString textIn(const Profile& profile, const RuleSet& rules) const;
    /// What holds for a unit that says nothing.
    QString usualText(const UnitType& type, const RuleSet& rules) const;
    /// An empty text leaves it to the type. Traits go by name or id, and one that the rules lack is kept as typed.
    Result<> set(Profile& profile, const RuleSet& rules, const QString& text) const;

    bool operator==(const ProfileField&) const = default;
};

/// The traits first, even where the rule set has none. Then each stat, each track with its states,
/// and each counter of a unit.
std::vector<ProfileField> profileFieldsOf(const RuleSet& rules);
/// Cost, weapons and abilities, which a unit can have under any rule set.
std::vector<ProfileField> equipmentFields();
/// The parts of "Elite, Marksman".
QStringList namesInList(const QString& text);
/// Takes out what the rule set does not have.
void dropUnknown(Profile& profile, const RuleSet& rules);

} // namespace battlesheet
