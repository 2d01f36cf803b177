#include "session/Revision.h"

#include "formats/EntryJson.h"

#include <set>

namespace battlesheet {

constexpr Items anyNumber{.most = std::numeric_limits<int>::max()};

void fields(Fields& object, Stretch& stretch)
{
    object.need("from", stretch.from, Within{.lowest = 0});
    object.need("count", stretch.count, Within{.lowest = 0});

    std::vector<Entry> added;
    for (const auto& entry : stretch.added)
        added.push_back(*entry);
    object.may("added", added, anyNumber);
    if (object.reading()) {
        for (Entry& entry : added)
            stretch.added.push_back(std::make_shared<const Entry>(std::move(entry)));
    }
}

void fields(Fields& object, Revision& revision)
{
    object.need("keep", revision.keep, Within{.lowest = 0});
    object.need("stretches", revision.stretches, anyNumber);
}

Revision revisionOf(const Entries& before, int keep, const Entries& entries)
{
    // Two entries are the same if they would be stored the same.
    const auto textOf = [](const Entry& entry) { return compactJson(writeEntry(entry)); };
    std::set<std::pair<QByteArray, int>> unused;
    for (int place = keep; place < std::ssize(before); ++place)
        unused.emplace(textOf(*before[place]), place);

    Revision revision{keep, {{.from = keep}}};
    for (const auto& entry : entries) {
        Stretch& last = revision.stretches.back();
        const int next = last.from + last.count;
        const QByteArray text = textOf(*entry);
        // The nearest later one that is the same, or else the first. An action such as the end of a half-bound recurs.
        auto same = unused.lower_bound({text, next});
        if (same == unused.end() || same->first != text)
            same = unused.lower_bound({text, 0});
        if (same == unused.end() || same->first != text) {
            last.added.push_back(entry);
            continue;
        }
        if (same->second == next && last.added.empty())
            ++last.count;
        else
            revision.stretches.push_back({same->second, 1});
        unused.erase(same);
    }
    return revision;
}

std::optional<Entries> revisedEntries(const Entries& before, const Revision& revision)
{
    Entries entries;
    // None is used twice. Otherwise a few small rows in a file could double a battle again and again.
    std::ptrdiff_t left = std::ssize(before) - revision.keep;
    for (const Stretch& stretch : revision.stretches) {
        left -= stretch.count;
        if (left < 0 || stretch.from < revision.keep || stretch.count > std::ssize(before) - stretch.from)
            return std::nullopt;
        const auto first = before.begin() + stretch.from;
        entries.insert(entries.end(), first, first + stretch.count);
        entries.insert(entries.end(), stretch.added.begin(), stretch.added.end());
    }
    return entries;
}

QJsonObject writeRevision(const Revision& revision)
{
    return toJson(revision);
}

Result<Revision> readRevision(const QJsonObject& object)
{
    return fromJson<Revision>(object);
}

} // namespace battlesheet
