#pragma once

#include "battle/UnitView.h"
#include "session/OpenFights.h"
#include "session/TableView.h"

#include <QJsonObject>

#include <map>

namespace battlesheet {

/// What one audience is told of a battle, kept in parts, so that a phone can be sent only those that have changed. Its
/// revision moves only when a part does, so a change that is hidden from the audience wakes nobody.
class Feed {
public:
    virtual ~Feed() = default;
    Q_DISABLE_COPY_MOVE(Feed)

    qint64 revision() const { return m_revision; }
    /// Brings the parts up to date with the battle and its open fights.
    void refresh();
    /// What has changed after a revision, or everything if that is not one of this feed's.
    const QByteArray& since(qint64 after);

protected:
    /// The first revision comes after `base`, which must be above all that an earlier feed gave out.
    Feed(const OpenFights& fights, Viewer viewer, qint64 base) : m_fights(fights), m_viewer(viewer), m_revision(base) {}

    const OpenFights& fights() const { return m_fights; }
    const History& history() const { return m_fights.session().history(); }
    const Battle& battle() const { return history().battle(); }
    /// The battle as it was at the last refresh, if there has been one.
    const std::optional<Battle>& written() const { return m_written; }
    Viewer viewer() const { return m_viewer; }
    /// What the audience knows just now. It is nobody's seat.
    TableView view(const Language& language = local) const { return {m_fights, {Author(), m_viewer, language}}; }

    /// A part with an empty group is sent every time.
    void put(const QString& group, const QString& key, const QJsonValue& value);
    void drop(const QString& group, const QString& key);

    /// At first, and whenever the units or the rules are no longer the same.
    virtual void writeSetUp() {}
    virtual void writeUnit(UnitIndex unit) = 0;
    virtual void writeTroop(TroopIndex troop) = 0;
    virtual void writeRest() = 0;
    virtual QJsonObject shaped(QJsonObject parts) const { return parts; }

private:
    /// A group and a key.
    using Place = std::pair<QString, QString>;
    struct Part {
        QJsonValue value;
        qint64 revision = 0;
    };

    const OpenFights& m_fights;
    Viewer m_viewer;
    qint64 m_revision;
    /// Anyone who has less than this needs everything.
    qint64 m_wholeSince = 0;
    /// The parts that the refresh in hand has changed, and those that the last revision did.
    std::vector<Place> m_changing;
    std::vector<Place> m_latest;
    std::optional<Battle> m_written;
    std::map<Place, Part> m_parts;
    /// Most phones ask for the same.
    std::pair<std::optional<qint64>, QByteArray> m_lastSent;
};

} // namespace battlesheet
