#include "text/ProfileFields.h"

#include "rules/Outfit.h"
#include "rules/SizeLimits.h"
#include "text/CommandWords.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {

namespace {

std::string traitMeant(const RuleSet& rules, const QString& typed)
{
    const auto isNamed = [wanted = folded(typed)](const Trait& it) {
        return folded(display(it.id)) == wanted || folded(display(it.name)) == wanted ||
               folded(localName(it.name)) == wanted;
    };
    const auto found = std::ranges::find_if(rules.traits, isNamed);
    return found == rules.traits.end() || findById(rules.traits, typed.toStdString()) ? typed.toStdString() : found->id;
}

Result<> setTraits(Profile& profile, const RuleSet& rules, const QString& text)
{
    const QStringList names = namesInList(text);
    if (names.size() > limits::traits)
        return failure(fill(Tr::tr("This list is over the limit of %1 items."), limits::traits));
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
    case Kind::Traits: return Tr::tr("Traits");
    case Kind::Boxes: return fill(Tr::tr("%1: boxes"), localName(name));
    case Kind::Threshold: return fill(Tr::tr("%1 at"), localName(name));
    case Kind::Stat: break;
    }
    return localName(name);
}

QString ProfileField::textIn(const Profile& profile, const RuleSet& rules) const
{
    if (kind == Kind::Traits) {
        QStringList names;
        for (const std::string& each : profile.traits) {
            // A name that would not be read back as this trait gives way to the id.
            const Trait* trait = findById(rules.traits, each);
            const QString shown = trait ? localName(trait->name) : QString();
            names << (trait && namesInList(shown).size() == 1 && traitMeant(rules, shown) == each ? shown
                                                                                                  : display(each));
        }
        return names.join(", ");
    }
    if (kind == Kind::Stat)
        return profile.stats.contains(id) ? display(profile.stats.at(id)) : QString();

    const TrackSize size = profile.tracks.contains(id) ? profile.tracks.at(id) : TrackSize();
    if (kind == Kind::Boxes)
        return size.boxes ? QString::number(*size.boxes) : QString();
    return size.at.contains(state) ? QString::number(size.at.at(state)) : QString();
}

QString ProfileField::usualText(const UnitType& type, const RuleSet& rules) const
{
    const Track* track = isNumber() ? findById(rules.tracks, id) : nullptr;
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
        if (typed.toUcs4().size() > limits::valueLength)
            return failure(fill(Tr::tr("This text is over the limit of %1 characters."), limits::valueLength));
        profile.stats[id] = typed.toStdString();
        if (typed.isEmpty())
            profile.stats.erase(id);
        return {};
    }

    bool isWhole = false;
    const int number = typed.toInt(&isWhole);
    if (!typed.isEmpty() && (!isWhole || number < 0 || number > limits::trackBoxes))
        return failure(explain({Reason::OutOfRange, {}, 0, limits::trackBoxes}));
    TrackSize& size = profile.tracks[id];
    if (kind == Kind::Boxes)
        size.boxes = isWhole ? std::optional(number) : std::nullopt;
    else if (isWhole)
        size.at[state] = number;
    else
        size.at.erase(state);
    if (size == TrackSize())
        profile.tracks.erase(id);
    return {};
}

std::vector<ProfileField> profileFieldsOf(const RuleSet& rules)
{
    std::vector<ProfileField> all(1);
    for (const Stat& stat : rules.stats)
        all.push_back({ProfileField::Kind::Stat, stat.id, {}, stat.name});
    for (const Track& track : rules.tracks) {
        all.push_back({ProfileField::Kind::Boxes, track.id, {}, track.name});
        for (const TrackState& state : track.states)
            all.push_back({ProfileField::Kind::Threshold, track.id, state.id, state.name});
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
    std::erase_if(profile.stats, [&](const auto& stat) { return !findById(rules.stats, stat.first); });
    std::erase_if(profile.tracks, [&](const auto& size) { return !findById(rules.tracks, size.first); });
    for (auto& [id, size] : profile.tracks) {
        const Track& track = *findById(rules.tracks, id);
        std::erase_if(size.at, [&track](const auto& at) { return !findById(track.states, at.first); });
    }
}

} // namespace battlesheet
