#pragma once

#include "library/Collection.h"

#include <QJsonArray>
#include <QJsonObject>

namespace battlesheet {

/// A rule set while it is edited. Values go by their paths in its file, such as "types[2].move", so the one reader of
/// rule sets checks every edit, and its error names the field. Whenever the draft is consistent, it is stored.
class RuleDraft : public QObject {
    Q_OBJECT

public:
    explicit RuleDraft(Collection& collection, QObject* parent = nullptr);

    void open(const std::string& id);
    /// The last consistent state, which is the stored one.
    const RuleSet& rules() const { return m_rules; }
    /// A house rule set that is not in the bin.
    bool isEditable() const;
    /// Why the draft is not stored. Its place is a path, unless the library is at fault.
    const std::optional<Error>& error() const { return m_error; }

    QJsonValue value(const QString& path) const;
    /// Edits of one path in a row are one step for undo.
    void set(const QString& path, const QJsonValue& value);
    /// Adds to a list of types, postures, modifiers or percentages, a copy of the item at `like` if there is one.
    void addItem(const QString& list, const QString& name, int like);
    void removeItem(const QString& list, int index);
    void setRows(int rows);
    /// Switches on what the system needs, or off what needs it.
    void setPlayed(const QString& system, bool played);

    bool canUndo() const { return !m_done.empty(); }
    void undo();

signals:
    void changed();

private:
    void take(const QJsonObject& draft, const QString& path = {});
    void check();

    Collection& m_collection;
    QJsonObject m_draft;
    RuleSet m_rules;
    std::optional<Error> m_error;
    std::vector<QJsonObject> m_done;
    QString m_lastPath;
    bool m_storing = false;
};

} // namespace battlesheet
