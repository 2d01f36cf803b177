#include "text/ClubReference.h"

#include "rules/Features.h"
#include "text/Names.h"
#include "text/ProcedureText.h"

namespace battlesheet {
namespace {

class ClubReferenceWriter {
public:
    ClubReferenceWriter(const Language& language, const RuleSet& rules) : m_language(language), m_rules(rules) {}

    ReferenceParts write() &&
    {
        for (const Procedure& procedure : m_rules.procedures)
            add(procedure);
        section(m_language.tr("Tracks"), m_rules.tracks);
        section(m_language.tr("Counters"), m_rules.counters);
        section(m_language.tr("Markers"), m_rules.markers);
        addTraits();
        section(m_language.tr("Breaks"), m_rules.breaks);
        std::ranges::move(partsOfMarkdown(display(m_rules.reference)), std::back_inserter(m_parts));
        return std::move(m_parts);
    }

private:
    using Kind = ReferencePart::Kind;

    template <class Item>
    void section(const QString& heading, const std::vector<Item>& items)
    {
        if (!items.empty())
            m_parts.push_back({Kind::Heading, heading});
        for (const Item& item : items)
            add(item);
    }

    QString entry(const QString& name, const QStringList& words, const std::string& description = {}) const
    {
        QStringList said{words.join(", "), m_language.shippedName(description)};
        said.removeAll(QString());
        return said.isEmpty() ? name : m_language.say("%1: %2", name, said.join(". "));
    }

    /// What it does under these rules: "melee +10", "cannot attack".
    QStringList effectWords(const Condition& condition) const
    {
        QStringList words;
        for (const auto& [pattern, value] : {std::pair(m_language.tr("fire %1"), condition.modifiers.fire),
                                             std::pair(m_language.tr("melee %1"), condition.modifiers.melee),
                                             std::pair(m_language.tr("morale %1"), condition.modifiers.morale)}) {
            if (value != 0)
                words << m_language.fill(pattern, signedText(m_language, value));
        }
        for (const Ban ban : condition.cannot)
            words << (ban == Ban::Fire ? m_language.tr("cannot shoot") : m_language.tr("cannot attack"));
        return words;
    }

    bool actsTogether() const { return m_rules.turns == Turns::Together; }

    void add(const Procedure& procedure)
    {
        m_parts.push_back({Kind::Heading, m_language.shippedName(procedure.name)});
        for (const ProcedureLine& line : linesOf(m_language, m_rules, procedure)) {
            if (!line.text.isEmpty())
                m_parts.push_back({Kind::Item, line.text});
            if (line.rows.empty())
                continue;
            m_parts.push_back({Kind::Table, {}, {{m_language.tr("The first that holds"), m_language.tr("Result")}}});
            for (const auto& [when, then] : line.rows)
                m_parts.back().rows << QStringList{when, then};
        }
    }

    void add(const Track& track)
    {
        QStringList words;
        // A builder's rule set says one box, and gives each unit its own number.
        if (track.boxes > 1)
            words << m_language.tr("%n box(es)", nullptr, track.boxes);
        if (track.destroys)
            words << m_language.tr("destroys the unit when full");
        if (const Track* next = findById(m_rules.tracks, track.overflow))
            words << m_language.say("overflows into %1", m_language.shippedName(next->name));
        if (track.recovers > 0)
            words << (actsTogether() ? m_language.say("recovers %1 when a bound ends", track.recovers)
                                     : m_language.say("recovers %1 when its side’s half-bound ends", track.recovers));
        if (!track.values.empty())
            words << m_language.tr("the first open box gives the unit’s value");
        m_parts.push_back({Kind::Paragraph, entry(m_language.shippedName(track.name), words)});
        for (const TrackState& state : track.states) {
            const QString name = m_language.shippedName(state.name);
            const QString reached = state.at == lastBox
                                        ? m_language.say("%1 at the last box", name)
                                        : m_language.say("%1 at", name) + u' ' + m_language.display(state.at);
            m_parts.push_back({Kind::Item, entry(reached, effectWords(state), state.description)});
        }
    }

    void add(const Counter& counter)
    {
        QStringList words{m_language.say("starts at %1", counter.start)};
        if (counter.on != CounterBearer::Unit)
            words.prepend(counter.on == CounterBearer::Troop ? m_language.tr("for a whole troop")
                                                             : m_language.tr("for a whole side"));
        if (counter.most != Counter().most)
            words << m_language.say("%1 to %2", counter.least, counter.most);
        if (counter.resets)
            words << m_language.tr("starts afresh each bound");
        if (counter.scores)
            words << m_language.tr("adds to the side’s points");
        m_parts.push_back({Kind::Paragraph, entry(m_language.shippedName(counter.name), words)});
    }

    void add(const Marker& marker)
    {
        QStringList words = effectWords(marker);
        if (marker.on == MarkerBearer::Troop)
            words.prepend(m_language.tr("for a whole troop"));
        if (marker.clears != Clearing::Never)
            words << (marker.clears == Clearing::Bound || actsTogether()
                          ? m_language.tr("goes when a bound ends")
                          : m_language.tr("goes when its side’s half-bound ends"));
        QStringList rivals;
        for (const Marker& other : m_rules.markers) {
            if (!marker.group.empty() && other.group == marker.group && &other != &marker)
                rivals << m_language.shippedName(other.name);
        }
        if (!rivals.isEmpty())
            words << m_language.say("takes the place of %1", rivals.join(" / "));
        m_parts.push_back({Kind::Paragraph, entry(m_language.shippedName(marker.name), words, marker.description)});
    }

    /// Those with nothing to read share a paragraph.
    void addTraits()
    {
        if (m_rules.traits.empty())
            return;
        m_parts.push_back({Kind::Heading, m_language.tr("Traits")});
        QStringList brief;
        for (const Trait& trait : m_rules.traits) {
            QStringList words = effectWords(trait);
            if (trait.sets != 0 && hasFeature(m_rules, Feature::Sheets))
                words.prepend((trait.sets > 0 ? "+" : "−") + m_language.tr("%n Set(s)", nullptr, std::abs(trait.sets)));
            const QString text = entry(m_language.shippedName(trait.name), words, trait.description);
            if (trait.description.empty())
                brief << text;
            else
                m_parts.push_back({Kind::Paragraph, text});
        }
        if (!brief.isEmpty())
            m_parts.push_back({Kind::Paragraph, brief.join(" · ")});
    }

    QString breakSentence(const Break& rule, const QString& causes) const
    {
        const bool isTroop = rule.of == BreakScope::Troop;
        if (rule.percent && rule.by == BreakMeasure::Units && (isTroop || !actsTogether())) {
            return m_language.fill(
                isTroop
                    ? m_language.tr("A troop is broken while at least %1 of its units are out of action: %2.")
                    : m_language.tr(
                          "A side is beaten when a half-bound ends with at least %1 of its units out of action: %2."),
                percentText(m_language, *rule.percent), causes);
        }
        const QStringList shares{m_language.tr("%1 of its units"), m_language.tr("%1 of its points"),
                                 m_language.tr("%1 of its figures"), m_language.tr("%1 of its troops")};
        const QString loss =
            rule.percent ? m_language.fill(shares.at(qToUnderlying(rule.by)), percentText(m_language, *rule.percent))
                         : measureText(m_language, rule.by, rule.count.value_or(0));
        const QString sentence =
            isTroop ? m_language.say("A troop is broken while it has lost at least %1.", loss)
            : actsTogether()
                ? m_language.say("A side is beaten if it has lost at least %1 when a bound ends.", loss)
                : m_language.say("A side is beaten if it has lost at least %1 when a half-bound ends.", loss);
        return sentence + u' ' +
               (rule.by == BreakMeasure::Troops ? m_language.tr("A troop counts when it is broken.")
                                                : m_language.say("A unit counts when it is: %1.", causes));
    }

    void add(const Break& rule)
    {
        QStringList causes{statusName(m_language, Status::Destroyed)};
        for (const std::string& id : rule.when) {
            const Condition* named = findById(m_rules.markers, id);
            for (const Track& track : m_rules.tracks)
                named = named ? named : findById(track.states, id);
            causes << m_language.shippedName(named ? named->name : id);
        }
        QStringList exempt;
        for (const std::string& id : rule.except)
            exempt << m_language.shippedName(findById(m_rules.types, id)->name);
        const QString sentence = breakSentence(rule, causes.join(", "));
        m_parts.push_back(
            {Kind::Paragraph,
             exempt.isEmpty() ? sentence : sentence + u' ' + m_language.say("Not counted: %1.", exempt.join(", "))});
    }

    const Language& m_language;
    const RuleSet& m_rules;
    ReferenceParts m_parts;
};

} // namespace

ReferenceParts clubReference(const Language& language, const RuleSet& rules)
{
    return ClubReferenceWriter(language, rules).write();
}

bool hasClubReference(const RuleSet& rules)
{
    using enum Feature;
    return !rules.reference.empty() ||
           std::ranges::any_of(std::array{Procedures, Tracks, Counters, Markers, Traits, Breaks},
                               [&](Feature it) { return hasFeature(rules, it); });
}

} // namespace battlesheet
