#pragma once

#include "models/common/Draft.h"

#include <QJsonArray>
#include <QJsonObject>

namespace battlesheet {

/// A rule set while it is edited. Values go by their paths in its file, such as "types[2].move", so the one reader of
/// rule sets checks every edit, and its error names the field. Each edit is stored at once. One that
/// makes the rules inconsistent is held back until it is put right, and does not hold up the edits after it.
class RuleDraft : public DraftOf<RuleSet> {
public:
    explicit RuleDraft(Collection& collection);

    /// As it is stored: the draft without the edits that are held back.
    const RuleSet& rules() const { return m_value; }
    /// Why some of the draft is not stored. Its place is a path.
    const std::optional<Error>& error() const { return m_error; }

    /// An id of the player's own as one key of a path, whatever is in it.
    static QString keyFor(const std::string& id);
    QJsonValue value(const QString& path) const;
    /// Edits of one path in a row are one step for undo. An undefined value takes the key out.
    void set(const QString& path, const QJsonValue& value);
    /// The same, as a step of its own.
    void replace(const QString& path, const QJsonValue& value);
    /// Takes the place of the whole draft, with any edits that are held back.
    void replace(const RuleSet& rules);
    /// Adds to one of the lists a copy of the item at `like` if there is one.
    void addItem(const QString& list, const QString& name, int like);
    void removeItem(const QString& list, int index);
    void setRows(int rows);
    /// Switches on what the system needs, or off what needs it.
    void setPlayed(const QString& system, bool played);

private:
    void load() override;
    Result<> store() override;
    void take(const QJsonObject& draft, const QString& path = {});
    RuleSet consistentPart() const;

    QJsonObject m_draft;
    std::optional<Error> m_error;
};

} // namespace battlesheet
