#include "text/ProfileFields.h"

#include "battle/Muster.h"
#include "rules/Outfit.h"
#include "rules/SizeLimits.h"
#include "text/CommandWords.h"
#include "text/EquipmentText.h"
#include "text/Language.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace battlesheet {

namespace {

std::string traitMeant(const RuleSet& rules, const QString& typed)
{
    const auto isNamed = [wanted = folded(typed)](const Trait& it) {
        return folded(display(it.id)) == wanted || folded(display(it.name)) == wanted ||
               folded(local.shippedName(it.name)) == wanted;
    };
    const auto found = std::ranges::find_if(rules.traits, isNamed);
    return found == rules.traits.end() || findById(rules.traits, typed.toStdString()) ? typed.toStdString() : found->id;
}

Result<std::optional<int>> numberWithin(const QString& typed, int least, int most)
{
    bool isWhole = false;
    const int number = typed.toInt(&isWhole);
    if (!typed.isEmpty() && (!isWhole || number < least || number > most))
        return failure(explain(local, {Reason::OutOfRange, {}, least, most}));
    return isWhole ? std::optional(number) : std::nullopt;
}

/// "9", or model by model "5+2+2".
Result<> setBoxes(TrackSize& size, const QString& typed)
{
    std::vector<int> groups;
    for (const QString& part : typed.contains(u'+') ? typed.split(u'+') : QStringList()) {
        const auto boxes = numberWithin(part.isEmpty() ? "0" : part.trimmed(), 1, limits::trackBoxes);
        if (!boxes)
            return failure(boxes.error());
        groups.push_back(boxes->value_or(1));
    }
    const QString total = groups.empty() ? typed : QString::number(std::reduce(groups.begin(), groups.end()));
    return numberWithin(total, 0, limits::trackBoxes).map([&](std::optional<int> boxes) {
        size.boxes = boxes;
        size.groups = std::move(groups);
    });
}

Result<> setNumber(std::map<std::string, int>& numbers, const std::string& id, const Result<std::optional<int>>& typed)
{
    return typed.map([&](std::optional<int> number) {
        if (number)
            numbers[id] = *number;
        else
            numbers.erase(id);
    });
}

Result<> setTraits(Profile& profile, const RuleSet& rules, const QString& text)
{
    const QStringList names = namesInList(text);
    if (names.size() > limits::traits)
        return failure(local.say("This list is over the limit of %1 items.", limits::traits));
    profile.traits.clear();
    for (const QString& name : names) {
        if (std::string id = traitMeant(rules, name.left(limits::nameLength));
            std::ranges::count(profile.traits, id) == 0)
            profile.traits.push_back(std::move(id));
    }
    return {};
}

} // namespace

QString ProfileField::title() const
{
    switch (kind) {
    case Kind::Traits: return local.tr("Traits");
    case Kind::Boxes: return local.say("%1: boxes", local.shippedName(name));
    case Kind::Threshold: return local.say("%1 at", local.shippedName(name));
    case Kind::Cost: return local.tr("Points");
    case Kind::Weapons: return local.tr("Weapons");
    case Kind::Abilities: return local.tr("Abilities");
    case Kind::Counter:
    case Kind::Stat: break;
    }
    return local.shippedName(name);
}

QString ProfileField::textIn(const Profile& profile, const RuleSet& rules) const
{
    if (kind == Kind::Traits) {
        QStringList names;
        for (const std::string& each : profile.traits) {
            // A name that would not be read back as this trait gives way to the id.
            const Trait* trait = findById(rules.traits, each);
            const QString shown = trait ? local.shippedName(trait->name) : QString();
            names << (trait && namesInList(shown).size() == 1 && traitMeant(rules, shown) == each ? shown
                                                                                                  : display(each));
        }
        return names.join(", ");
    }
    if (kind == Kind::Stat)
        return profile.stats.contains(id) ? display(profile.stats.at(id)) : QString();

    if (kind == Kind::Counter)
        return profile.counters.contains(id) ? QString::number(profile.counters.at(id)) : QString();
    if (kind == Kind::Cost)
        return profile.cost ? QString::number(*profile.cost) : QString();
    if (kind == Kind::Weapons)
        return profile.weapons ? weaponLines(*profile.weapons, rules) : QString();
    if (kind == Kind::Abilities)
        return abilityLines(profile.abilities);

    const TrackSize size = profile.tracks.contains(id) ? profile.tracks.at(id) : TrackSize();
    if (kind == Kind::Threshold) {
        if (!size.at.contains(state))
            return {};
        return size.at.at(state) == lastBox ? "last" : QString::number(size.at.at(state));
    }
    QStringList groups;
    for (const int boxes : size.groups)
        groups << QString::number(boxes);
    return groups.isEmpty() && size.boxes ? QString::number(*size.boxes) : groups.join(u'+');
}

QString ProfileField::usualText(const UnitType& type, const RuleSet& rules) const
{
    if (const Counter* counter = kind == Kind::Counter ? findById(rules.counters, id) : nullptr)
        return QString::number(startOf(*counter, type.profile.counters));
    const Track* track = kind == Kind::Boxes || kind == Kind::Threshold ? findById(rules.tracks, id) : nullptr;
    if (!track)
        return textIn(type.profile, rules);
    const Outfit outfit{rules, type.profile, type.profile};
    const TrackState* reached = findById(track->states, state);
    return QString::number(reached ? outfit.threshold(*track, *reached) : outfit.boxes(*track));
}

Result<> ProfileField::set(Profile& profile, const RuleSet& rules, const QString& text) const
{
    const QString typed = text.simplified();
    if (kind == Kind::Traits)
        return setTraits(profile, rules, typed);
    if (kind == Kind::Stat) {
        if (typed.toUcs4().size() > limits::statLength)
            return failure(local.say("This text is over the limit of %1 characters.", limits::statLength));
        profile.stats[id] = typed.toStdString();
        if (typed.isEmpty())
            profile.stats.erase(id);
        return {};
    }

    if (kind == Kind::Cost)
        return numberWithin(typed, 0, limits::cost).map([&](std::optional<int> cost) { profile.cost = cost; });
    if (kind == Kind::Counter) {
        const Counter counter = findById(rules.counters, id) ? *findById(rules.counters, id) : Counter();
        return setNumber(profile.counters, id, numberWithin(typed, counter.least, counter.most));
    }
    if (kind == Kind::Abilities)
        return readAbilityLines(text).map([&](std::vector<Ability> read) { profile.abilities = std::move(read); });
    if (kind == Kind::Weapons) {
        return readWeaponLines(text, rules).map([&](std::vector<Weapon> read) {
            profile.weapons = typed.isEmpty() ? std::nullopt : std::optional(std::move(read));
        });
    }

    TrackSize& size = profile.tracks[id];
    const Result<> done = kind == Kind::Boxes ? setBoxes(size, typed)
                                              : setNumber(size.at, state,
                                                          typed == "last" ? std::optional(lastBox)
                                                                          : numberWithin(typed, 0, limits::trackBoxes));
    if (size == TrackSize())
        profile.tracks.erase(id);
    return done;
}

std::vector<ProfileField> equipmentFields()
{
    return {{ProfileField::Kind::Cost}, {ProfileField::Kind::Weapons}, {ProfileField::Kind::Abilities}};
}

std::vector<ProfileField> profileFieldsOf(const RuleSet& rules)
{
    std::vector<ProfileField> all(1);
    for (const Stat& stat : rules.stats) {
        if (stat.of == StatOwner::Unit)
            all.push_back({ProfileField::Kind::Stat, stat.id, {}, stat.name});
    }
    for (const Track& track : rules.tracks) {
        all.push_back({ProfileField::Kind::Boxes, track.id, {}, track.name});
        for (const TrackState& state : track.states)
            all.push_back({ProfileField::Kind::Threshold, track.id, state.id, state.name});
    }
    for (const Counter& counter : rules.counters) {
        if (counter.on == CounterBearer::Unit)
            all.push_back({ProfileField::Kind::Counter, counter.id, {}, counter.name});
    }
    return all;
}

QStringList namesInList(const QString& text)
{
    static const QRegularExpression separator(" ?[,;] ?");
    return text.simplified().split(separator, Qt::SkipEmptyParts);
}

void dropUnknown(Profile& profile, const RuleSet& rules)
{
    std::erase_if(profile.traits, [&](const std::string& id) { return !findById(rules.traits, id); });
    std::erase_if(profile.stats, [&](const auto& stat) { return !findStat(rules, StatOwner::Unit, stat.first); });
    std::erase_if(profile.counters,
                  [&](const auto& start) { return checkStarts(rules, CounterBearer::Unit, {start}).has_value(); });
    for (std::size_t place = 0; profile.weapons && place < profile.weapons->size(); ++place)
        std::erase_if(profile.weapons->at(place).stats,
                      [&](const auto& stat) { return !findStat(rules, StatOwner::Weapon, stat.first); });
    std::erase_if(profile.tracks, [&](const auto& size) { return !findById(rules.tracks, size.first); });
    for (auto& [id, size] : profile.tracks) {
        const Track& track = *findById(rules.tracks, id);
        std::erase_if(size.at, [&track](const auto& at) { return !findById(track.states, at.first); });
    }
}

} // namespace battlesheet
