#pragma once

#include "formats/ArmyList.h"
#include "store/Library.h"

#include <QObject>

#include <algorithm>

namespace battlesheet {

template <class Value>
struct LibraryItem {
    DocumentId id{};
    Value value;
    bool deleted = false;

    /// A rule set that ships with the program, and is in no library.
    bool isBuiltIn() const { return id < DocumentId{}; }
    bool operator==(const LibraryItem&) const = default;
};

/// A library's armies, scenarios and house rule sets. `Value` is an `ArmyList`, a `Scenario` or a `RuleSet`.
///
/// An edit never overwrites what another window has stored meanwhile: the two are merged. If both have changed the same
/// part, the edited version is added as a copy, and saving fails as `Fault::Stale` with the copy's name.
///
/// An edit that the library cannot take, as on a full disk, is held. It shows as if it were stored, outlasts a change
/// of library, and is stored by `storeHeldEdits`.
class Collection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Reads every shelf. With no library it is empty and refuses every change.
    void setLibrary(Library* library);
    /// Null if there is none.
    Library* library() const { return m_library; }
    /// Takes in what other windows have changed.
    void reload();

    /// With those in the bin.
    const std::vector<LibraryItem<ArmyList>>& armies() const { return shelfOf<ArmyList>().items; }
    const std::vector<LibraryItem<RuleSet>>& houseRules() const { return shelfOf<RuleSet>().items; }
    const std::vector<LibraryItem<Scenario>>& scenarios() const { return shelfOf<Scenario>().items; }
    static const std::vector<LibraryItem<RuleSet>>& builtInRules();
    /// Documents that could not be read. They are left as they are, and keep none of the others from being used.
    const std::vector<Error>& unreadable() const { return m_unreadable; }

    template <class Value>
    const LibraryItem<Value>* find(DocumentId id) const;
    const LibraryItem<RuleSet>* houseRuleSet(const std::string& id) const;
    /// Those that can be chosen: the shipped ones, then the house's.
    std::vector<RuleSet> ruleSets() const;
    /// An army may still be drawn up for one in the bin. For an unknown id, the first shipped one.
    const RuleSet& rulesWithId(const std::string& id) const;
    /// The names of the armies that are drawn up for this rule set and use a unit type that it lacks.
    std::vector<std::string> armiesWithUnknownTypes(const std::string& rulesId) const;

    /// All or none. A name, title or rule set's id that is taken gets a number. Returns the first.
    template <class Value>
    Result<DocumentId> addAll(std::vector<Value> values);
    template <class Value>
    Result<DocumentId> add(Value value)
    {
        return addAll(std::vector{std::move(value)});
    }
    /// It succeeds also if the edit is held. A scenario is kept even while it could not be played.
    template <class Value>
    Result<> save(DocumentId id, const Value& edited);
    template <class Value>
    Result<> setDeleted(DocumentId id, bool deleted);
    /// The id of a rule set that differs from this one at most in its options. It is added if there is none.
    Result<std::string> adoptRules(const RuleSet& rules);

    template <class Value>
    bool isHeld(DocumentId id) const
    {
        return std::ranges::count(shelfOf<Value>().held, id, &HeldEdit<Value>::id) > 0;
    }
    Result<> storeHeldEdits();

    template <class Value>
    auto changeSignal() const
    {
        return shelfOf<Value>().changed;
    }

signals:
    void armiesChanged();
    void scenariosChanged();
    void ruleSetsChanged();
    void stored();
    void notStored(const battlesheet::Error& error);
    void editHeld();

private:
    template <class Value>
    struct HeldEdit {
        DocumentId id{};
        /// What the library had when the editing began.
        Value base;
        Value edited;
    };
    template <class Value>
    struct ShelfInMemory {
        Shelf (Library::*stored)();
        void (Collection::*changed)();
        std::vector<LibraryItem<Value>> items;
        std::vector<HeldEdit<Value>> held;
    };

    template <class Value>
    const ShelfInMemory<Value>& shelfOf() const
    {
        return std::get<ShelfInMemory<Value>>(m_shelves);
    }
    template <class Value>
    ShelfInMemory<Value>& shelfOf()
    {
        return std::get<ShelfInMemory<Value>>(m_shelves);
    }
    void forEachShelf(const auto& visit);
    /// Says whether that changed anything.
    template <class Value>
    bool read(ShelfInMemory<Value>& shelf);
    template <class Value>
    Result<> storeHeld(ShelfInMemory<Value>& shelf, std::size_t place);
    Result<> write(const std::function<Result<>()>& change);
    void makeDistinct(ArmyList& list) const;
    void makeDistinct(Scenario& scenario) const;
    void makeDistinct(RuleSet& rules) const;

    Library* m_library = nullptr;
    std::tuple<ShelfInMemory<RuleSet>, ShelfInMemory<ArmyList>, ShelfInMemory<Scenario>> m_shelves{
        {&Library::ruleSets, &Collection::ruleSetsChanged},
        {&Library::armies, &Collection::armiesChanged},
        {&Library::scenarios, &Collection::scenariosChanged}};
    std::vector<Error> m_unreadable;
};

/// `wanted`, or the first of "wanted 2", "wanted 3" ... that is free, within the limit on names.
std::string freeName(const std::string& wanted, QChar joint, const std::function<bool(const std::string&)>& isTaken);
/// "War wagons" as "war-wagons".
std::string idFor(const QString& name);

} // namespace battlesheet
