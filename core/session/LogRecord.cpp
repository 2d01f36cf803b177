#include "session/LogRecord.h"

#include "formats/EntryJson.h"
#include "formats/StoredJson.h"
#include "store/Timestamp.h"
#include "text/Language.h"

#include <QThreadPool>

#include <algorithm>
#include <atomic>

namespace battlesheet {
namespace {

using Kind = LogRecord::Kind;

const QStringList kindWords{"action", "undo", "redo", "correction", "revision"};

struct Correction {
    int keep = 0;
    std::vector<Entry> entries;
};

void fields(Fields& object, Correction& correction)
{
    object.need("keep", correction.keep, Within{.lowest = 0});
    object.need("entries", correction.entries, Items{.most = std::numeric_limits<int>::max()});
}

LogRecord recordOf(Kind kind, Correction correction)
{
    LogRecord record{kind, correction.keep};
    for (Entry& entry : correction.entries)
        record.entries.push_back(std::make_shared<const Entry>(std::move(entry)));
    return record;
}

} // namespace

LogRow writeRecord(const LogRecord& record)
{
    QJsonObject body;
    if (record.kind == Kind::Play) {
        body = writeEntry(*record.entries.front());
    } else if (record.kind == Kind::Correction) {
        Correction correction{record.keep};
        for (const auto& entry : record.entries)
            correction.entries.push_back(*entry);
        body = toJson(std::move(correction));
    } else if (record.kind == Kind::Revision) {
        body = writeRevision(record.revision);
    }
    return {kindWords[qToUnderlying(record.kind)], timestamp(), compactJson(body)};
}

Result<LogRecord> readRecord(const LogRow& row)
{
    const qsizetype index = kindWords.indexOf(row.kind);
    if (index < 0)
        return failure(local.say("“%1” is unknown. It must be one of: %2.", row.kind, kindWords.join(", ")));
    const auto kind = static_cast<Kind>(index);
    if (kind == Kind::Play) {
        return parseStoredJson(row.body).and_then(readEntry).map(
            [](Entry entry) { return LogRecord{Kind::Play, 0, {std::make_shared<const Entry>(std::move(entry))}}; });
    }
    if (kind == Kind::Correction) {
        return parseStoredJson(row.body)
            .and_then([](const QJsonObject& body) { return fromJson<Correction>(body); })
            .map([](Correction correction) { return recordOf(Kind::Correction, std::move(correction)); });
    }
    if (kind == Kind::Revision) {
        return parseStoredJson(row.body).and_then(readRevision).map([](Revision revision) {
            return LogRecord{.kind = Kind::Revision, .revision = std::move(revision)};
        });
    }
    return LogRecord{kind};
}

std::vector<Result<LogRecord>> readRecords(const std::vector<LogRow>& rows)
{
    constexpr std::size_t rowsWorthAThread = 100;
    std::vector<Result<LogRecord>> records(rows.size());
    std::atomic<std::size_t> next = 0;
    const auto readOn = [&] {
        for (std::size_t row = next++; row < rows.size(); row = next++)
            records[row] = readRecord(rows[row]);
    };
    QThreadPool helpers;
    for (std::size_t helper = 1;
         helper < std::min<std::size_t>(helpers.maxThreadCount(), rows.size() / rowsWorthAThread); ++helper)
        helpers.start(readOn);
    readOn();
    helpers.waitForDone();
    return records;
}

Result<Step> stepOf(const History& history, const LogRecord& record)
{
    const Entries& entries = history.entries();
    switch (record.kind) {
    case Kind::Play: break;
    case Kind::Undo:
        if (history.done().empty())
            return failure(local.tr("There is nothing to undo."));
        return history.done().back().reversed();
    case Kind::Redo:
        if (history.undone().empty())
            return failure(local.tr("There is nothing to redo."));
        return history.undone().back();
    case Kind::Correction:
        if (record.keep > history.size())
            return failure(explain(local, {Reason::OutOfRange, {}, 0, history.size(), "keep"}));
        return Step{record.keep, {entries.begin() + record.keep, entries.end()}, record.entries, true};
    case Kind::Revision:
        if (auto revised = revisedEntries(entries, record.revision))
            return stepOf(history, {Kind::Correction, record.revision.keep, std::move(*revised)});
        return failure(explain(local, {Reason::OutOfRange, {}, 0, history.size(), "keep"}));
    }
    return Step{history.size(), {}, record.entries};
}

void advance(History& history, Kind kind, Step step)
{
    if (kind == Kind::Undo)
        history.undo();
    else if (kind == Kind::Redo)
        history.redo();
    else
        history.push(std::move(step));
}

} // namespace battlesheet
