#include "library/Collection.h"

#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "import/Vocabulary.h"
#include "library/Identity.h"
#include "library/MergeEdits.h"
#include "rules/Features.h"
#include "text/Tr.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

/// Replaces `kept`, and says whether that changed it. While the shelf cannot be listed, what was read last stands.
template <class Value>
bool readShelf(const Shelf& shelf, std::vector<LibraryItem<Value>>& kept, std::vector<Error>& errors)
{
    auto documents = shelf.list();
    if (!documents) {
        errors.push_back(documents.error());
        return false;
    }
    std::ranges::sort(*documents, {}, &Document::id);
    std::vector<LibraryItem<Value>> read;
    for (const Document& document : *documents) {
        auto value = shelf.read(document.id).and_then([](const QJsonObject& body) { return fromJson<Value>(body); });
        if (value)
            read.push_back({document.id, std::move(*value), document.deleted});
        else
            errors.push_back(value.error().within(document.name));
    }
    if (read == kept)
        return false;
    kept = std::move(read);
    return true;
}

template <class Value>
LibraryItem<Value>& keptWith(std::vector<LibraryItem<Value>>& all, DocumentId id)
{
    return *std::ranges::find(all, id, &LibraryItem<Value>::id);
}

/// Nothing is stored that could not be read back.
template <class Value>
Result<QJsonObject> checkedJson(const Value& value)
{
    const QJsonObject body = toJson(value);
    return fromJson<Value>(body).map([&](const Value&) { return body; });
}

const std::string& nameOf(const ArmyList& list)
{
    return list.army.name;
}

const std::string& nameOf(const Scenario& scenario)
{
    return scenario.title;
}

const std::string& nameOf(const RuleSet& rules)
{
    return rules.name;
}

/// Stores an edit of `known`, together with what other windows have stored since that was read. Returns what is now
/// stored, or nothing if the two cannot be put together. It must run in a transaction.
template <class Value>
Result<std::optional<Value>> storeEdit(const Shelf& shelf, const LibraryItem<Value>& known, const QJsonObject& edited)
{
    const auto stored = shelf.read(known.id).and_then([](const QJsonObject& body) { return fromJson<Value>(body); });
    if (!stored)
        return failure(stored.error());
    const auto merged = mergeEdits(toJson(known.value), edited, toJson(*stored));
    if (!merged)
        return std::nullopt;
    // Two sound edits can make an unsound whole, as when each removes one of the last two unit types.
    const auto value = fromJson<Value>(*merged);
    if (!value)
        return std::nullopt;
    return shelf.replace(known.id, display(nameOf(*value)), *merged).map([&] { return std::optional(*value); });
}

auto keptAsCopy(const std::string& name)
{
    return failure(fill(Tr::tr("Another window has changed the same part. Your version is kept as “%1”."), name), {},
                   Fault::Stale);
}

auto gone()
{
    return failure(Tr::tr("It is no longer in the library."));
}

} // namespace

void Collection::setLibrary(Library* library)
{
    m_library = library;
    m_armies.clear();
    m_houseRules.clear();
    m_scenarios.clear();
    reload();
    emit ruleSetsChanged();
    emit armiesChanged();
    emit scenariosChanged();
}

void Collection::reload()
{
    m_unreadable.clear();
    if (!m_library)
        return;
    const bool newRules = readShelf(m_library->ruleSets(), m_houseRules, m_unreadable);
    const bool newArmies = readShelf(m_library->armies(), m_armies, m_unreadable);
    const bool newScenarios =
        m_library->database().format() != 1 && readShelf(m_library->scenarios(), m_scenarios, m_unreadable);
    if (newScenarios)
        emit scenariosChanged();
    if (newRules)
        emit ruleSetsChanged();
    if (newArmies)
        emit armiesChanged();
}

const LibraryItem<ArmyList>* Collection::army(DocumentId id) const
{
    const auto found = std::ranges::find(m_armies, id, &LibraryItem<ArmyList>::id);
    return found == m_armies.end() ? nullptr : &*found;
}

const LibraryItem<Scenario>* Collection::scenario(DocumentId id) const
{
    const auto found = std::ranges::find(m_scenarios, id, &LibraryItem<Scenario>::id);
    return found == m_scenarios.end() ? nullptr : &*found;
}

const LibraryItem<RuleSet>* Collection::houseRuleSet(const std::string& id) const
{
    const auto found = std::ranges::find_if(m_houseRules, [&](const auto& kept) { return kept.value.id == id; });
    return found == m_houseRules.end() ? nullptr : &*found;
}

std::vector<RuleSet> Collection::ruleSets() const
{
    std::vector<RuleSet> all = shippedRuleSets();
    for (const LibraryItem<RuleSet>& kept : m_houseRules) {
        if (!kept.deleted)
            all.push_back(kept.value);
    }
    return all;
}

const RuleSet& Collection::rulesWithId(const std::string& id) const
{
    if (const RuleSet* shipped = findById(shippedRuleSets(), id))
        return *shipped;
    const LibraryItem<RuleSet>* house = houseRuleSet(id);
    return house ? house->value : shippedRuleSets().front();
}

RuleSet Collection::rulesToPlay(const std::string& id) const
{
    RuleSet rules = rulesWithId(id);
    if (!houseRuleSet(id))
        rules.options = suggestedOptions(rules);
    return rules;
}

std::vector<std::string> Collection::armiesWithUnknownTypes(const std::string& rulesId) const
{
    const RuleSet& rules = rulesWithId(rulesId);
    const auto hasUnknownType = [&](const TroopPlan& troop) {
        return std::ranges::any_of(troop.units,
                                   [&](const UnitPlan& unit) { return !findById(rules.types, unit.type); });
    };
    std::vector<std::string> names;
    for (const LibraryItem<ArmyList>& kept : m_armies) {
        if (!kept.deleted && kept.value.rules == rulesId && std::ranges::any_of(kept.value.army.troops, hasUnknownType))
            names.push_back(kept.value.army.name);
    }
    return names;
}

Result<> Collection::write(const std::function<Result<>()>& change)
{
    if (!m_library)
        return failure(Tr::tr("No library is open."), {}, Fault::Unwritable);
    Result<> outcome = m_library->database().transaction(change);
    if (outcome)
        emit stored();
    else
        emit notStored(outcome.error());
    return outcome;
}

template <class Value>
Result<bool> Collection::save(Shelf (Library::*shelf)(), LibraryItem<Value>& kept, const Value& edited)
{
    std::optional<Value> now;
    const auto written = checkedJson(edited).and_then([&](const QJsonObject& body) {
        return write([&] {
            return storeEdit((m_library->*shelf)(), kept, body).map([&](auto merged) { now = std::move(merged); });
        });
    });
    if (written && now)
        kept.value = *now;
    return written.map([&] { return now.has_value(); });
}

Result<DocumentId> Collection::addArmies(std::vector<ArmyList> lists)
{
    Q_ASSERT(!lists.empty());
    std::set<std::string> names;
    for (const LibraryItem<ArmyList>& kept : m_armies) {
        if (!kept.deleted)
            names.insert(kept.value.army.name);
    }
    std::vector<LibraryItem<ArmyList>> added;
    const auto written = write([&]() -> Result<> {
        for (ArmyList& list : lists) {
            std::string& name = list.army.name;
            name = freeName(name.empty() ? Tr::tr("Army").toStdString() : name, u' ',
                            [&](const std::string& each) { return names.contains(each); });
            names.insert(name);
            // An army that once had this name has taken its identity away with it.
            const std::string byName = identified({.name = name}).identity;
            const auto hasTakenIt = [&](const LibraryItem<ArmyList>& kept) {
                return kept.value.army.identity == byName;
            };
            if (list.army.identity.empty() && std::ranges::any_of(m_armies, hasTakenIt))
                list.army.identity = newIdentity();
            const auto id = checkedJson(list).and_then(
                [&](const QJsonObject& body) { return m_library->armies().add(display(name), body); });
            if (!id)
                return failure(id.error());
            added.push_back({*id, std::move(list)});
        }
        return {};
    });
    if (!written)
        return failure(written.error());
    m_armies.insert(m_armies.end(), added.begin(), added.end());
    emit armiesChanged();
    return added.front().id;
}

Result<> Collection::saveArmy(DocumentId id, const ArmyList& list)
{
    if (!army(id))
        return gone();
    const auto isMerged = save(&Library::armies, keptWith(m_armies, id), list);
    if (!isMerged)
        return done(isMerged);
    if (!*isMerged) {
        std::vector copy{list};
        reload();
        return addArmies(std::move(copy)).and_then([this](DocumentId added) -> Result<> {
            return keptAsCopy(army(added)->value.army.name);
        });
    }
    emit armiesChanged();
    return {};
}

Result<> Collection::setArmyDeleted(DocumentId id, bool deleted)
{
    if (!army(id))
        return gone();
    return write([&] { return m_library->armies().setDeleted(id, deleted); }).map([&] {
        keptWith(m_armies, id).deleted = deleted;
        emit armiesChanged();
    });
}

Result<DocumentId> Collection::addScenario(Scenario scenario)
{
    const auto isTaken = [this](const std::string& title) {
        return std::ranges::any_of(m_scenarios,
                                   [&](const auto& kept) { return !kept.deleted && kept.value.title == title; });
    };
    scenario.title =
        freeName(scenario.title.empty() ? Tr::tr("Scenario").toStdString() : scenario.title, u' ', isTaken);
    DocumentId id{};
    const auto written = checkedJson(scenario).and_then([&](const QJsonObject& body) {
        return write([&] {
            return m_library->scenarios().add(display(scenario.title), body).map([&](DocumentId added) { id = added; });
        });
    });
    return written.map([&] {
        m_scenarios.push_back({id, std::move(scenario)});
        emit scenariosChanged();
        return id;
    });
}

Result<> Collection::saveScenario(DocumentId id, const Scenario& edited)
{
    if (!scenario(id))
        return gone();
    return save(&Library::scenarios, keptWith(m_scenarios, id), edited).and_then([&](bool isMerged) -> Result<> {
        if (isMerged) {
            emit scenariosChanged();
            return {};
        }
        Scenario copy = edited;
        reload();
        return addScenario(std::move(copy)).and_then([this](DocumentId added) -> Result<> {
            return keptAsCopy(scenario(added)->value.title);
        });
    });
}

Result<> Collection::setScenarioDeleted(DocumentId id, bool deleted)
{
    if (!scenario(id))
        return gone();
    return write([&] { return m_library->scenarios().setDeleted(id, deleted); }).map([&] {
        keptWith(m_scenarios, id).deleted = deleted;
        emit scenariosChanged();
    });
}

Result<std::string> Collection::addRules(RuleSet rules)
{
    const auto written = write([&]() -> Result<> {
        // Another window may have taken an id since.
        reload();
        const std::vector<RuleSet> all = ruleSets();
        rules.id =
            freeName(rules.id, u'-', [&](const std::string& id) { return findById(all, id) || houseRuleSet(id); });
        rules.name = freeName(rules.name, u' ', [&](const std::string& name) {
            return std::ranges::any_of(all,
                                       [&](const RuleSet& each) { return localName(each.name) == localName(name); });
        });
        return done(checkedJson(rules).and_then(
            [&](const QJsonObject& body) { return m_library->ruleSets().add(display(rules.name), body); }));
    });
    return written.map([&] {
        reload();
        return rules.id;
    });
}

Result<std::string> Collection::adoptRules(const RuleSet& rules)
{
    for (const RuleSet& known : ruleSets()) {
        // One that was adopted before may have been given a number.
        RuleSet same = rules;
        same.options = known.options;
        // A battle from before its rule set had traits still belongs to it.
        if (same.traits.empty())
            same.traits = known.traits;
        if (known.id.starts_with(rules.id)) {
            same.id = known.id;
            same.name = known.name;
        }
        if (same == known)
            return known.id;
    }
    return addRules(rules);
}

Result<> Collection::saveRules(const RuleSet& rules)
{
    const LibraryItem<RuleSet>* kept = houseRuleSet(rules.id);
    if (!kept)
        return gone();
    const auto isMerged = save(&Library::ruleSets, keptWith(m_houseRules, kept->id), rules);
    if (!isMerged)
        return done(isMerged);
    if (!*isMerged) {
        return addRules(rules).and_then(
            [this](const std::string& added) -> Result<> { return keptAsCopy(rulesWithId(added).name); });
    }
    emit ruleSetsChanged();
    return {};
}

Result<> Collection::setRulesDeleted(const std::string& id, bool deleted)
{
    const LibraryItem<RuleSet>* kept = houseRuleSet(id);
    if (!kept)
        return gone();
    return write([&] { return m_library->ruleSets().setDeleted(kept->id, deleted); }).map([&] {
        keptWith(m_houseRules, kept->id).deleted = deleted;
        emit ruleSetsChanged();
    });
}

std::string freeName(const std::string& wanted, QChar joint, const std::function<bool(const std::string&)>& isTaken)
{
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        const QString ending = joint + QString::number(number);
        name = (display(wanted).left(limits::nameLength - ending.size()) + ending).toStdString();
    }
    return name;
}

std::string idFor(const QString& name)
{
    const QString id = wordsIn(name).join(u'-').left(limits::nameLength);
    return (id.isEmpty() ? name.trimmed() : id).toStdString();
}

} // namespace battlesheet
