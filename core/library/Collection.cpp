#include "library/Collection.h"

#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "import/Vocabulary.h"
#include "library/Identity.h"
#include "library/MergeEdits.h"
#include "rules/Features.h"
#include "text/Language.h"

#include <algorithm>

namespace battlesheet {
namespace {

template <class Items>
auto* itemWith(Items& items, DocumentId id)
{
    const auto found = std::ranges::find_if(items, [id](const auto& it) { return it.id == id; });
    return found == items.end() ? nullptr : &*found;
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

template <class Value>
std::string freeNameAmong(const std::vector<LibraryItem<Value>>& items, const std::string& wanted)
{
    return freeName(wanted, u' ', [&](const std::string& name) {
        return std::ranges::any_of(items, [&](const auto& it) { return !it.deleted && nameOf(it.value) == name; });
    });
}

/// Stores an edit of `base`, together with what other windows have stored since that was read. Returns what is now
/// stored, or nothing if the two cannot be put together. It must run in a transaction.
template <class Value>
Result<std::optional<Value>> storeEdit(const Shelf& shelf, DocumentId id, const Value& base, const Value& edited)
{
    const auto stored = shelf.read(id).and_then([](const QJsonObject& body) { return fromJson<Value>(body); });
    if (!stored && stored.error().fault != Fault::Refused && stored.error().fault != Fault::Newer)
        return failure(stored.error());
    const auto merged = stored ? mergeEdits(toJson(base), toJson(edited), toJson(*stored)) : std::nullopt;
    if (!merged)
        return std::nullopt;
    // Two sound edits can make an unsound whole, as when each removes one of the last two unit types.
    const auto value = fromJson<Value>(*merged);
    if (!value)
        return std::nullopt;
    return shelf.replace(id, display(nameOf(*value)), *merged).map([&] { return std::optional(*value); });
}

auto gone()
{
    return failure(local.tr("It is no longer in the library."));
}

} // namespace

void Collection::forEachShelf(const auto& visit)
{
    std::apply([&](auto&... shelf) { (visit(shelf), ...); }, m_shelves);
}

// While the shelf cannot be listed, what was read last stands.
template <class Value>
bool Collection::read(ShelfInMemory<Value>& shelf)
{
    if (!m_library || (std::is_same_v<Value, Scenario> && m_library->database().format() == 1))
        return false;
    const Shelf table = std::invoke(shelf.stored, m_library);
    auto documents = table.list();
    if (!documents) {
        m_unreadable.push_back(documents.error());
        return false;
    }
    std::ranges::sort(*documents, {}, &Document::id);
    std::vector<LibraryItem<Value>> items;
    for (const Document& document : *documents) {
        auto value = table.read(document.id).and_then([](const QJsonObject& body) { return fromJson<Value>(body); });
        if (value)
            items.push_back({document.id, std::move(*value), document.deleted});
        else
            m_unreadable.push_back(value.error().within(document.name));
    }
    for (HeldEdit<Value>& held : shelf.held) {
        // In another library its id may be that of something else. With no id, it will be stored as a copy.
        if (auto* item = itemWith(items, held.id); item && nameOf(item->value) == nameOf(held.base))
            item->value = held.edited;
        else
            held.id = {};
    }
    return std::exchange(shelf.items, items) != items;
}

void Collection::setLibrary(Library* library)
{
    m_library = library;
    m_unreadable.clear();
    forEachShelf([this](auto& shelf) {
        shelf.items.clear();
        read(shelf);
    });
    forEachShelf([this](auto& shelf) { emit std::invoke(shelf.changed, this); });
}

void Collection::reload()
{
    m_unreadable.clear();
    forEachShelf([this](auto& shelf) {
        if (read(shelf))
            emit std::invoke(shelf.changed, this);
    });
}

const std::vector<LibraryItem<RuleSet>>& Collection::builtInRules()
{
    static const auto builtIn = [] {
        std::vector<LibraryItem<RuleSet>> items;
        for (qint64 id = -1; const RuleSet& rules : shippedRuleSets())
            items.push_back({DocumentId{id--}, rules});
        return items;
    }();
    return builtIn;
}

template <class Value>
const LibraryItem<Value>* Collection::find(DocumentId id) const
{
    if constexpr (std::is_same_v<Value, RuleSet>) {
        if (const auto* builtIn = itemWith(builtInRules(), id))
            return builtIn;
    }
    return itemWith(shelfOf<Value>().items, id);
}

const LibraryItem<RuleSet>* Collection::houseRuleSet(const std::string& id) const
{
    const auto found = std::ranges::find_if(houseRules(), [&](const auto& kept) { return kept.value.id == id; });
    return found == houseRules().end() ? nullptr : &*found;
}

std::vector<RuleSet> Collection::ruleSets() const
{
    std::vector<RuleSet> all = shippedRuleSets();
    for (const LibraryItem<RuleSet>& kept : houseRules()) {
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

std::vector<std::string> Collection::armiesWithUnknownTypes(const std::string& rulesId) const
{
    const RuleSet& rules = rulesWithId(rulesId);
    const auto hasUnknownType = [&](const TroopPlan& troop) {
        return std::ranges::any_of(troop.units,
                                   [&](const UnitPlan& unit) { return !findById(rules.types, unit.type); });
    };
    std::vector<std::string> names;
    for (const LibraryItem<ArmyList>& kept : armies()) {
        if (!kept.deleted && kept.value.rules == rulesId && std::ranges::any_of(kept.value.army.troops, hasUnknownType))
            names.push_back(kept.value.army.name);
    }
    return names;
}

Result<> Collection::write(const std::function<Result<>()>& change)
{
    if (!m_library)
        return failure(local.tr("No library is open."), {}, Fault::Unwritable);
    Result<> outcome = m_library->database().transaction(change);
    if (outcome)
        emit stored();
    else
        emit notStored(outcome.error());
    return outcome;
}

void Collection::makeDistinct(ArmyList& list) const
{
    Army& army = list.army;
    army.name = freeNameAmong(armies(), army.name.empty() ? local.tr("Army").toStdString() : army.name);
    // An army that once had this name has taken its identity away with it.
    const std::string byName = identified({.name = army.name}).identity;
    if (army.identity.empty() &&
        std::ranges::any_of(armies(), [&](const auto& kept) { return kept.value.army.identity == byName; }))
        army.identity = newIdentity();
}

void Collection::makeDistinct(Scenario& scenario) const
{
    scenario.title =
        freeNameAmong(scenarios(), scenario.title.empty() ? local.tr("Scenario").toStdString() : scenario.title);
}

void Collection::makeDistinct(RuleSet& rules) const
{
    const std::vector<RuleSet> all = ruleSets();
    rules.id = freeName(rules.id, u'-', [&](const std::string& id) { return findById(all, id) || houseRuleSet(id); });
    rules.name = freeName(rules.name, u' ', [&](const std::string& name) {
        return std::ranges::any_of(
            all, [&](const RuleSet& each) { return local.shippedName(each.name) == local.shippedName(name); });
    });
}

template <class Value>
Result<DocumentId> Collection::addAll(std::vector<Value> values)
{
    Q_ASSERT(!values.empty());
    ShelfInMemory<Value>& shelf = shelfOf<Value>();
    std::vector<DocumentId> added;
    const auto written = write([&]() -> Result<> {
        // Another window may have taken a name since.
        read(shelf);
        for (Value& value : values) {
            makeDistinct(value);
            const auto id = checkedJson(value).and_then([&](const QJsonObject& body) {
                return std::invoke(shelf.stored, m_library).add(display(nameOf(value)), body);
            });
            if (!id)
                return failure(id.error());
            added.push_back(*id);
            shelf.items.push_back({*id, std::move(value)});
        }
        return {};
    });
    if (!written)
        shelf.items.resize(shelf.items.size() - added.size());
    emit std::invoke(shelf.changed, this);
    return written.map([&] { return added.front(); });
}

template <class Value>
Result<> Collection::save(DocumentId id, const Value& edited)
{
    ShelfInMemory<Value>& shelf = shelfOf<Value>();
    LibraryItem<Value>* item = itemWith(shelf.items, id);
    if (!item)
        return gone();
    if (const auto sound = checkedJson(edited); !sound)
        return done(sound);
    if (!isHeld<Value>(id))
        shelf.held.push_back({id, item->value});
    HeldEdit<Value>* held = itemWith(shelf.held, id);
    item->value = held->edited = edited;

    const Result<> outcome = storeHeld(shelf, held - shelf.held.data());
    if (outcome || outcome.error().fault == Fault::Stale)
        return outcome;
    emit std::invoke(shelf.changed, this);
    emit editHeld();
    return {};
}

template <class Value>
Result<> Collection::storeHeld(ShelfInMemory<Value>& shelf, std::size_t place)
{
    const HeldEdit<Value> held = shelf.held.at(place);
    std::optional<Value> merged;
    const Result<> written = write([&] {
        return storeEdit(std::invoke(shelf.stored, m_library), held.id, held.base, held.edited).map([&](auto now) {
            merged = std::move(now);
        });
    });
    const Result<DocumentId> id = written.and_then([&] { return merged ? held.id : add(held.edited); });
    if (!id)
        return done(id);

    shelf.held.erase(shelf.held.begin() + static_cast<std::ptrdiff_t>(place));
    if (auto* item = itemWith(shelf.items, *id); item && merged)
        item->value = *merged;
    else
        read(shelf);
    emit std::invoke(shelf.changed, this);
    if (merged)
        return {};
    return failure(local.say("Another window has changed the same part. Your version is kept as “%1”.",
                             nameOf(find<Value>(*id)->value)),
                   {}, Fault::Stale);
}

Result<> Collection::storeHeldEdits()
{
    Result<> outcome;
    forEachShelf([&](auto& shelf) {
        while (!shelf.held.empty() && (outcome || outcome.error().fault == Fault::Stale)) {
            if (auto one = storeHeld(shelf, 0); !one)
                outcome = std::move(one);
        }
    });
    return outcome;
}

template <class Value>
Result<> Collection::setDeleted(DocumentId id, bool deleted)
{
    ShelfInMemory<Value>& shelf = shelfOf<Value>();
    if (!itemWith(shelf.items, id))
        return gone();
    return write([&] { return std::invoke(shelf.stored, m_library).setDeleted(id, deleted); }).map([&] {
        itemWith(shelf.items, id)->deleted = deleted;
        emit std::invoke(shelf.changed, this);
    });
}

template const LibraryItem<ArmyList>* Collection::find(DocumentId) const;
template Result<DocumentId> Collection::addAll(std::vector<ArmyList>);
template Result<> Collection::save(DocumentId, const ArmyList&);
template Result<> Collection::setDeleted<ArmyList>(DocumentId, bool);
template const LibraryItem<Scenario>* Collection::find(DocumentId) const;
template Result<DocumentId> Collection::addAll(std::vector<Scenario>);
template Result<> Collection::save(DocumentId, const Scenario&);
template Result<> Collection::setDeleted<Scenario>(DocumentId, bool);
template const LibraryItem<RuleSet>* Collection::find(DocumentId) const;
template Result<DocumentId> Collection::addAll(std::vector<RuleSet>);
template Result<> Collection::save(DocumentId, const RuleSet&);
template Result<> Collection::setDeleted<RuleSet>(DocumentId, bool);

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
    return add(rules).map([this](DocumentId id) { return find<RuleSet>(id)->value.id; });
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
