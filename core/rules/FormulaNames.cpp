#include "rules/FormulaNames.h"

#include <tuple>

namespace battlesheet {

namespace {

void addNamesOfParty(std::vector<FormulaName>& names, const RuleSet& rules, Party party)
{
    using enum Source::Kind;
    const std::string prefix = party == Party::Unit ? "unit." : "target.";
    const auto addEach = [&](const auto& items, Source::Kind kind, bool isTick, const char* suffix = "") {
        for (int place = 0; place < std::ssize(items); ++place)
            names.push_back(
                {prefix + spelling(items[place].id) + suffix, {kind, party, place}, items[place].name, isTick});
    };
    for (int place = 0; place < std::ssize(rules.stats); ++place) {
        if (const auto& stat = rules.stats[place]; stat.of == StatOwner::Unit)
            names.push_back({prefix + spelling(stat.id), {Stat, party, place}, stat.name});
    }
    addEach(rules.traits, Trait, true);
    addEach(rules.markers, Marker, true);
    addEach(rules.types, Type, true);
    addEach(rules.counters, Counter, false);
    addEach(rules.tracks, TrackMarked, false);
    addEach(rules.tracks, TrackLeft, false, ".left");
    addEach(rules.tracks, TrackValue, false, ".value");
    for (int track = 0; track < std::ssize(rules.tracks); ++track) {
        for (int place = 0; const TrackState& state : rules.tracks[track].states)
            names.push_back({prefix + spelling(state.id), {State, party, track, place++}, state.name, true});
    }
    for (const auto& [word, kind] : {std::pair("figures", Figures),
                                     {"figures.lost", FiguresLost},
                                     {"stands", Stands},
                                     {"sets", Sets},
                                     {"officers", Officers},
                                     {"cost", Cost}})
        names.push_back({prefix + word, {kind, party}});
}

} // namespace

std::vector<FormulaName> formulaNamesOf(const RuleSet& rules, const Procedure& procedure)
{
    std::vector<FormulaName> names;
    int slot = 0;
    for (const Ask& ask : procedure.asks)
        names.push_back({spelling(ask.id), {.place = slot++}, ask.name, ask.isTick()});

    int written = 0;
    forEachStep(procedure.steps, [&](const ProcedureStep& step) {
        const auto* thrown = std::get_if<ThrowStep>(&step.does);
        ++written;
        if (!thrown && !std::holds_alternative<ValueStep>(step.does))
            return;
        names.push_back({spelling(step.id), {.place = slot}, step.name, false, false, written});
        if (thrown)
            names.push_back({spelling(step.id) + (thrown->need.empty() ? ".dice" : ".best"),
                             {.place = slot + 1},
                             step.name,
                             false,
                             true,
                             written});
        slot += 2;
    });

    addNamesOfParty(names, rules, Party::Unit);
    if (procedure.target)
        addNamesOfParty(names, rules, Party::Target);
    if (!procedure.weapon)
        return names;
    names.push_back({"weapon.count", {Source::Kind::WeaponCount}});
    for (int place = 0; place < std::ssize(rules.stats); ++place) {
        if (const Stat& stat = rules.stats[place]; stat.of == StatOwner::Weapon)
            names.push_back({"weapon." + spelling(stat.id), {Source::Kind::WeaponStat, Party::Unit, place}, stat.name});
    }
    return names;
}

std::string spelling(std::string_view id)
{
    // In UTF-8 the capitals À to Þ are C3 80 to C3 9E, and each small letter comes 32 after its capital. 97 is ×.
    std::string spelt;
    for (const char letter : id) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isAccented = spelt.ends_with('\xc3') && byte >= 0x80 && byte <= 0x9e && byte != 0x97;
        const bool isCapital = isAccented || (letter >= 'A' && letter <= 'Z');
        spelt += letter == '-' || letter == ' ' ? '_' : static_cast<char>(byte + (isCapital ? 32 : 0));
    }
    return spelt;
}

} // namespace battlesheet
