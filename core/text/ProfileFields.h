#pragma once

#include "rules/RuleSet.h"
#include "text/Error.h"

#include <QStringList>

#include <vector>

namespace battlesheet {

/// One thing that a type or a unit can say of itself, as a column of a table: in the editors, and in CSV.
struct ProfileField {
    enum class Kind { Traits, Stat, Boxes, Threshold };

    Kind kind = Kind::Traits;
    /// Of the stat or the track.
    std::string id;
    /// For a threshold.
    std::string state;
    /// The stat's, the track's or the state's.
    std::string name;

    bool isNumber() const { return kind == Kind::Boxes || kind == Kind::Threshold; }
    /// "Traits", "Save", "Hits: boxes" or "Shaken at"
    QString title() const;
    /// What the profile itself says. Empty where it says nothing.
    QString textIn(const Profile& profile, const RuleSet& rules) const;
    /// What holds for a unit that says nothing.
    QString usualText(const UnitType& type, const RuleSet& rules) const;
    /// An empty text leaves it to the type. Traits go by name or id, and one that the rules lack is kept as typed.
    Result<> set(Profile& profile, const RuleSet& rules, const QString& text) const;

    bool operator==(const ProfileField&) const = default;
};

/// The traits first, even where the rule set has none. Then each stat, and each track with its states.
std::vector<ProfileField> profileFieldsOf(const RuleSet& rules);
/// The parts of "Elite, Marksman".
QStringList namesInList(const QString& text);
/// Takes out what the rule set does not have.
void dropUnknown(Profile& profile, const RuleSet& rules);

} // namespace battlesheet
