#pragma once

#include "formats/ArmyList.h"
#include "store/Library.h"

#include <QObject>

namespace battlesheet {

template <class Value>
struct LibraryItem {
    DocumentId id{};
    Value value;
    bool deleted = false;

    bool operator==(const LibraryItem&) const = default;
};

/// A library's armies, scenarios and house rule sets. Like a session, it commits, then changes memory, then signals.
///
/// An edit never overwrites what another window has stored meanwhile: the two are merged. If both have changed the same
/// part, the edited version is added as a copy, and saving fails as `Fault::Stale` with the copy's name.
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
    const std::vector<LibraryItem<ArmyList>>& armies() const { return m_armies; }
    const std::vector<LibraryItem<RuleSet>>& houseRules() const { return m_houseRules; }
    const std::vector<LibraryItem<Scenario>>& scenarios() const { return m_scenarios; }
    /// Documents that could not be read. They are left as they are, and keep none of the others from being used.
    const std::vector<Error>& unreadable() const { return m_unreadable; }

    const LibraryItem<ArmyList>* army(DocumentId id) const;
    const LibraryItem<Scenario>* scenario(DocumentId id) const;
    const LibraryItem<RuleSet>* houseRuleSet(const std::string& id) const;
    /// Those that can be chosen: the shipped ones, then the house's.
    std::vector<RuleSet> ruleSets() const;
    /// An army may still be drawn up for one in the bin. For an unknown id, the first shipped one.
    const RuleSet& rulesWithId(const std::string& id) const;
    /// The same as it is offered for a new battle. A house rule set's options are somebody's own choice, and stay.
    RuleSet rulesToPlay(const std::string& id) const;
    /// The names of the armies that are drawn up for this rule set and use a unit type that it lacks.
    std::vector<std::string> armiesWithUnknownTypes(const std::string& rulesId) const;

    /// All or none. A name that is taken gets a number. Returns the first.
    Result<DocumentId> addArmies(std::vector<ArmyList> lists);
    Result<> saveArmy(DocumentId id, const ArmyList& list);
    Result<> setArmyDeleted(DocumentId id, bool deleted);

    /// A title that is taken gets a number. A scenario is kept even while it could not be played.
    Result<DocumentId> addScenario(Scenario scenario);
    Result<> saveScenario(DocumentId id, const Scenario& edited);
    Result<> setScenarioDeleted(DocumentId id, bool deleted);

    /// An id or name that is taken gets a number. Returns the id.
    Result<std::string> addRules(RuleSet rules);
    /// The id of a rule set that differs from this one at most in its options. It is added if there is none.
    Result<std::string> adoptRules(const RuleSet& rules);
    Result<> saveRules(const RuleSet& rules);
    Result<> setRulesDeleted(const std::string& id, bool deleted);

signals:
    void armiesChanged();
    void scenariosChanged();
    void ruleSetsChanged();
    void stored();
    void notStored(const battlesheet::Error& error);

private:
    Result<> write(const std::function<Result<>()>& change);
    /// Returns false, and changes nothing, if another window has changed the same part.
    template <class Value>
    Result<bool> save(Shelf (Library::*shelf)(), LibraryItem<Value>& kept, const Value& edited);

    Library* m_library = nullptr;
    std::vector<LibraryItem<ArmyList>> m_armies;
    std::vector<LibraryItem<RuleSet>> m_houseRules;
    std::vector<LibraryItem<Scenario>> m_scenarios;
    std::vector<Error> m_unreadable;
};

/// `wanted`, or the first of "wanted 2", "wanted 3" ... that is free, within the limit on names.
std::string freeName(const std::string& wanted, QChar joint, const std::function<bool(const std::string&)>& isTaken);
/// "War wagons" as "war-wagons".
std::string idFor(const QString& name);

} // namespace battlesheet
