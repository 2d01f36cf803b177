#include "print/ClubReference.h"

#include "render/OwnLanguage.h"
#include "rules/Features.h"
#include "text/Names.h"
#include "text/Tr.h"

namespace battlesheet {

namespace {

/// What it does under these rules: "melee +10", "cannot attack".
QStringList effectWords(const RuleSet& rules, const Condition& condition)
{
    QStringList words;
    for (const auto& [pattern, value] : {std::pair(Tr::tr("fire %1"), condition.modifiers.fire),
                                         std::pair(Tr::tr("melee %1"), condition.modifiers.melee),
                                         std::pair(Tr::tr("morale %1"), condition.modifiers.morale)}) {
        if (value != 0)
            words << fill(pattern, signedText(ownLanguage(), value));
    }
    for (const Ban ban : condition.cannot)
        words << (ban == Ban::Fire ? Tr::tr("cannot shoot") : Tr::tr("cannot attack"));
    if (const Trait* trait = findById(rules.traits, condition.id);
        trait && trait->sets != 0 && hasFeature(rules, Feature::Sheets))
        words.prepend((trait->sets > 0 ? "+" : "−") + Tr::tr("%n Set(s)", nullptr, std::abs(trait->sets)));
    return words;
}

Paragraph entryFor(const QString& name, const QStringList& words)
{
    return {words.isEmpty() ? name : fill(Tr::tr("%1: %2"), name, words.join(", "))};
}

void addTrackEntries(Passages& passages, const RuleSet& rules, const Track& track)
{
    QStringList words;
    if (track.boxes > 0)
        words << Tr::tr("%n box(es)", nullptr, track.boxes);
    if (track.destroys)
        words << Tr::tr("destroys the unit when full");
    if (const Track* next = findById(rules.tracks, track.overflow))
        words << fill(Tr::tr("overflows into %1"), localName(next->name));
    if (track.recovers > 0)
        words << fill(Tr::tr("recovers %1 when its side’s half-bound ends"), track.recovers);
    if (!track.values.empty())
        words << Tr::tr("the first open box gives the unit’s value");
    passages.emplace_back(entryFor(localName(track.name), words));
    for (const TrackState& state : track.states) {
        Paragraph entry = entryFor(fill(Tr::tr("%1 at"), localName(state.name)) + u' ' + display(state.at),
                                   effectWords(rules, state));
        entry.style = Paragraph::Style::Item;
        passages.emplace_back(std::move(entry));
    }
}

QString breakSentence(const RuleSet& rules, const Break& rule)
{
    QStringList causes{statusName(ownLanguage(), Status::Destroyed)};
    for (const std::string& id : rule.when) {
        const Condition* named = findById(rules.markers, id);
        for (const Track& track : rules.tracks)
            named = named ? named : findById(track.states, id);
        causes << localName(named ? named->name : id);
    }
    return fill(
        rule.of == BreakScope::Troop
            ? Tr::tr("A troop is broken while at least %1 of its units are out of action: %2.")
            : Tr::tr("A side is beaten when a half-bound ends with at least %1 of its units out of action: %2."),
        percentText(ownLanguage(), rule.percent), causes.join(", "));
}

} // namespace

Passages clubReference(const RuleSet& rules)
{
    Passages passages;
    const auto head = [&](Feature feature, const QString& words) {
        if (hasFeature(rules, feature))
            passages.emplace_back(Heading{words});
    };
    head(Feature::Tracks, Tr::tr("Tracks"));
    for (const Track& track : rules.tracks)
        addTrackEntries(passages, rules, track);

    head(Feature::Markers, Tr::tr("Markers"));
    for (const Marker& marker : rules.markers) {
        QStringList words = effectWords(rules, marker);
        if (marker.on == MarkerBearer::Troop)
            words.prepend(Tr::tr("for a whole troop"));
        if (marker.clears)
            words << Tr::tr("goes when its side’s half-bound ends");
        passages.emplace_back(entryFor(localName(marker.name), words));
    }

    head(Feature::Traits, Tr::tr("Traits"));
    QStringList traits;
    for (const Trait& trait : rules.traits)
        traits << entryFor(localName(trait.name), effectWords(rules, trait)).text;
    if (!traits.isEmpty())
        passages.emplace_back(Paragraph{traits.join(" · ")});

    head(Feature::Breaks, Tr::tr("Breaks"));
    for (const Break& rule : rules.breaks)
        passages.emplace_back(Paragraph{breakSentence(rules, rule)});
    return passages;
}

} // namespace battlesheet
