#pragma once

#include "dice/Dice.h"
#include "rules/ClubRecords.h"
#include "rules/Decimal.h"
#include "rules/Procedure.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace battlesheet {

enum class Arm { Infantry, Cavalry, Artillery };
enum class TargetClass { A, B, C };
enum class Ammo { Ball, Canister };

enum class Placement { AnySet, InOrder };
enum class MoraleTrigger { AnyBox, WholeSet };
enum class SupportFailure { Free, CostsOfficer };
enum class SecondBite { Melee, MeleeAndFire, Never };
enum class Fractions { Carry, Drop, Nearest };
enum class TableUnit { Inches, Centimetres };
/// Whether figures that fall to artillery or a volley cross boxes too.
enum class FiguresCross { Never, InProportion };
/// Whether units still to come count towards the Loss Number and the breaks.
enum class LateUnits { Count, Ignored };
/// Whether each side has a half-bound of its own, or both act throughout a bound.
enum class Turns { Alternate, Together };

/// One number for each target class, A first.
using ByTargetClass = std::array<int, 3>;

/// The choices that a scenario may make without a rule set of its own.
struct Options {
    Placement placement = Placement::AnySet;
    MoraleTrigger moraleTrigger = MoraleTrigger::AnyBox;
    SupportFailure supportFailure = SupportFailure::Free;
    SecondBite secondBite = SecondBite::Melee;
    Fractions fractions = Fractions::Carry;
    TableUnit tableUnit = TableUnit::Inches;
    FiguresCross figuresCross = FiguresCross::Never;
    LateUnits lateUnits = LateUnits::Count;

    bool operator==(const Options&) const = default;
};

/// Which parts of the three systems are played. The numbers of a part that is off are kept, and unused.
struct Systems {
    bool sheet = false;
    bool officers = false;
    bool morale = false;
    bool lossNumber = false;
    bool fire = false;
    bool melee = false;
    bool meleeWinner = false;
    bool artillery = false;
    bool volleys = false;

    bool operator==(const Systems&) const = default;
};

struct SheetShape {
    int sets = 4;
    /// The lowest total that reaches each row, from the bottom up.
    std::vector<int> bands{26, 76, 101};

    int rows() const { return static_cast<int>(bands.size()); }
    /// The row, from 1, that a total names, or nothing if it is harmless.
    std::optional<int> rowFor(int total) const;

    bool operator==(const SheetShape&) const = default;
};

struct UnitType {
    std::string id;
    std::string name;
    Arm arm = Arm::Infantry;
    int combatValue = 0;
    bool heavy = false;
    /// It will not attack a unit of higher Combat Value, and evades when one attacks it.
    bool evades = false;
    int move = 12;
    int figuresPerStand = 4;
    /// Batteries only.
    ByTargetClass ballDice{8, 7, 6};
    Profile profile;

    bool isBattery() const { return arm == Arm::Artillery; }

    bool operator==(const UnitType&) const = default;
};

struct OfficerRules {
    int perTroop = 2;
    int controlBase = 40;
    int controlPerOfficer = 20;
    int failedMove = 5;

    bool operator==(const OfficerRules&) const = default;
};

/// Added for each stand, after the control test.
struct FireRules {
    int passed = 15;
    int failed = 10;

    bool operator==(const FireRules&) const = default;
};

struct MoraleRules {
    int base = 20;
    int perSet = 10;
    int perOfficer = 10;

    bool operator==(const MoraleRules&) const = default;
};

struct MeleeRules {
    int perStand = 10;
    int perOfficer = 10;
    int support = 10;
    int supportRange = 6;
    int biteAbove = 100;
    int scorePerStand = 2;
    int scorePerSetLost = 10;
    int evadeOneHitUpTo = 50;

    bool operator==(const MeleeRules&) const = default;
};

struct VictoryRules {
    int heavyBonus = 4;
    int lossPercent = 40;

    bool operator==(const VictoryRules&) const = default;
};

struct Posture {
    std::string id;
    std::string name;
    TargetClass targetClass = TargetClass::A;
    /// The arm that can be in this posture.
    Arm arm = Arm::Infantry;
    bool canisterOnly = false;

    bool operator==(const Posture&) const = default;
};

struct ArtilleryRules {
    DieFaces faces{2, 3, 3, 4, 4, 5};
    ByTargetClass maximum{12, 6, 3};
    int canisterFewerDice = 1;
    int canisterMultiplier = 2;
    int rangeDivisor = 1;
    int casualtyDivisor = 1;
    int yardsPerUnit = 30;
    int menPerFigure = 4;
    std::vector<Posture> postures;

    bool operator==(const ArtilleryRules&) const = default;
};

struct NamedPercentage {
    std::string name;
    Decimal percent;

    bool operator==(const NamedPercentage&) const = default;
};

struct VolleyRules {
    int countedRanks = 3;
    std::vector<NamedPercentage> percentages;

    bool operator==(const VolleyRules&) const = default;
};

/// Where a named modifier is offered. A script may still use it anywhere.
enum class ModifierUse { Both, Fire, Melee };

struct NamedModifier {
    std::string id;
    std::string name;
    int value = 0;
    ModifierUse use = ModifierUse::Both;

    bool operator==(const NamedModifier&) const = default;
};

/// Every number of a game. It is checked once, when read. The three published systems stay in C++.
struct RuleSet {
    std::string id;
    std::string name;
    std::string description;
    Systems plays;
    Options options;
    SheetShape sheet;
    std::vector<UnitType> types;
    OfficerRules officers;
    FireRules fire;
    MoraleRules morale;
    MeleeRules melee;
    VictoryRules victory;
    ArtilleryRules artillery;
    VolleyRules volleys;
    std::vector<NamedModifier> modifiers;
    std::vector<Track> tracks;
    std::vector<Marker> markers;
    std::vector<Trait> traits;
    std::vector<Stat> stats;
    std::vector<Break> breaks;
    std::vector<Counter> counters;
    std::vector<Procedure> procedures;
    Turns turns = Turns::Alternate;
    /// The club's own rules text, in Markdown.
    std::string reference;

    bool carriesTenths() const { return plays.volleys && options.fractions == Fractions::Carry; }
    int mostTenths() const { return carriesTenths() ? 9 : 0; }
    bool operator==(const RuleSet&) const = default;
};

/// The item of a rule set's list that has this id, or null.
template <class Item>
const Item* findById(const std::vector<Item>& items, std::string_view id)
{
    for (const Item& item : items) {
        if (item.id == id)
            return &item;
    }
    return nullptr;
}

/// The same item's place in its list.
template <class Item>
std::optional<int> placeById(const std::vector<Item>& items, std::string_view id)
{
    const Item* item = findById(items, id);
    return item ? std::optional(static_cast<int>(item - items.data())) : std::nullopt;
}

inline const Stat* findStat(const RuleSet& rules, StatOwner owner, std::string_view id)
{
    const auto found = std::ranges::find_if(rules.stats, [&](const Stat& it) { return it.of == owner && it.id == id; });
    return found == rules.stats.end() ? nullptr : &*found;
}

} // namespace battlesheet
