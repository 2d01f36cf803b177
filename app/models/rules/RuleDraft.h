#pragma once

#include "library/Collection.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUndoStack>

namespace battlesheet {

/// A rule set while it is edited. Values go by their paths in its file, such as "types[2].move", so the one reader of
/// rule sets checks every edit, and its error names the field. Each edit is stored at once. One that
/// makes the rules inconsistent is held back until it is put right, and does not hold up the edits after it.
class RuleDraft : public QObject {
    Q_OBJECT

public:
    explicit RuleDraft(Collection& collection, QObject* parent = nullptr);

    void open(const std::string& id);
    /// As it is stored: the draft without the edits that are held back.
    const RuleSet& rules() const { return m_rules; }
    /// A house rule set that is not in the bin.
    bool isEditable() const;
    /// Why some of the draft is not stored. Its place is a path, unless the library is at fault.
    const std::optional<Error>& error() const { return m_error; }

    /// An id of the player's own as one key of a path, whatever is in it.
    static QString keyFor(const std::string& id);
    QJsonValue value(const QString& path) const;
    /// Edits of one path in a row are one step for undo. An undefined value takes the key out.
    void set(const QString& path, const QJsonValue& value);
    /// Adds to one of the lists a copy of the item at `like` if there is one.
    void addItem(const QString& list, const QString& name, int like);
    void removeItem(const QString& list, int index);
    void setRows(int rows);
    /// Switches on what the system needs, or off what needs it.
    void setPlayed(const QString& system, bool played);

    bool canUndo() const { return isEditable() && m_undoStack.canUndo(); }
    bool canRedo() const { return isEditable() && m_undoStack.canRedo(); }
    void undo() { goToStep(m_undoStack.index() - 1); }
    void redo() { goToStep(m_undoStack.index() + 1); }

signals:
    void changed();

private:
    void take(const QJsonObject& draft, const QString& path = {});
    void goToStep(int index);
    RuleSet consistentPart() const;
    void store();

    Collection& m_collection;
    QJsonObject m_draft;
    RuleSet m_rules;
    std::optional<Error> m_error;
    QUndoStack m_undoStack;
    bool m_storing = false;
};

} // namespace battlesheet
