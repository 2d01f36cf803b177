#pragma once

#include "library/Collection.h"
#include "models/common/ReplaceCommand.h"

#include <QUndoStack>

namespace battlesheet {

/// The army, scenario or rule set that a page has open. Each edit goes to the collection at once, and can be undone.
/// This is the part that is the same whatever is edited: see `DraftOf`.
class Draft : public QObject {
    Q_OBJECT

public:
    enum class State { None, Editable, Deleted, BuiltIn };

    void open(std::optional<DocumentId> id);
    std::optional<DocumentId> document() const { return m_id; }
    Collection& collection() const { return m_collection; }

    virtual State state() const = 0;
    bool isEditable() const { return state() == State::Editable; }
    /// It has edits that the library could not take yet.
    virtual bool isHeld() const = 0;
    virtual Result<> setDeleted(bool deleted) = 0;

    bool canUndo() const { return isEditable() && m_steps.canUndo(); }
    bool canRedo() const { return isEditable() && m_steps.canRedo(); }
    void undo() { moveBy(-1); }
    void redo() { moveBy(1); }

signals:
    /// What is being typed must be stored now.
    void aboutToBeUsed();
    void opened();
    /// After any change to the document, to others of its kind, or to what can be undone.
    void changed();
    void failed(const battlesheet::Error& error);

protected:
    Draft(Collection& collection, QObject* parent);

    /// Takes the document from the collection.
    virtual void load() = 0;
    virtual bool differsFromCollection() const = 0;
    /// Hands the document to the collection, as the undo stack has left it.
    virtual Result<> store() = 0;

    /// Runs a write of our own to the collection, and then tells of it.
    bool write(const std::function<Result<>()>& change);
    void follow();

    QUndoStack m_steps;

private:
    void moveBy(int steps);

    Collection& m_collection;
    std::optional<DocumentId> m_id;
    bool m_isWriting = false;
};

template <class Value>
class DraftOf : public Draft {
public:
    /// `blank` is its value while none is open.
    explicit DraftOf(Collection& collection, Value blank = {}, QObject* parent = nullptr)
        : Draft(collection, parent), m_value(blank), m_blank(std::move(blank))
    {
        connect(&collection, collection.changeSignal<Value>(), this, &DraftOf::follow);
    }

    const Value& value() const { return m_value; }

    /// One step for undo, as are edits in a row that name the same `field`. One that is refused changes nothing.
    bool edit(const std::function<void(Value&)>& change, const QString& field = {})
    {
        if (!isEditable())
            return false;
        Value edited = m_value;
        change(edited);
        return edited == m_value || write([&] {
                   return collection().save(*document(), edited).map([&] {
                       m_steps.push(new ReplaceCommand(m_value, edited, field));
                   });
               });
    }

    State state() const override
    {
        return !item()               ? State::None
               : item()->isBuiltIn() ? State::BuiltIn
               : item()->deleted     ? State::Deleted
                                     : State::Editable;
    }
    bool isHeld() const override { return item() && collection().template isHeld<Value>(item()->id); }
    Result<> setDeleted(bool deleted) override
    {
        return collection().template setDeleted<Value>(document().value(), deleted);
    }

protected:
    void load() override { m_value = kept(); }
    bool differsFromCollection() const override { return m_value != kept(); }
    Result<> store() override { return differsFromCollection() ? collection().save(*document(), m_value) : Result<>(); }

    Value m_value;

private:
    const LibraryItem<Value>* item() const
    {
        return document() ? collection().template find<Value>(*document()) : nullptr;
    }
    const Value& kept() const { return item() ? item()->value : m_blank; }

    Value m_blank;
};

using ArmyDraft = DraftOf<ArmyList>;
using ScenarioDraft = DraftOf<Scenario>;

} // namespace battlesheet
