#include "library/MergeEdits.h"

#include <QJsonArray>

#include <utility>

namespace battlesheet {
namespace {

using Merged = std::optional<QJsonValue>;

Merged mergeValues(const QJsonValue& base, const QJsonValue& mine, const QJsonValue& theirs, OnConflict onConflict);

/// The items of the old list from `begin` to `end` have given way to `items`.
struct ChangedStretch {
    qsizetype begin = 0;
    qsizetype end = 0;
    QJsonArray items;
};

ChangedStretch changedStretch(const QJsonArray& before, QJsonArray after)
{
    qsizetype begin = 0;
    qsizetype end = before.size();
    for (; begin < end && !after.isEmpty() && after.first() == before.at(begin); ++begin)
        after.removeFirst();
    for (; begin < end && !after.isEmpty() && after.last() == before.at(end - 1); --end)
        after.removeLast();
    return {begin, end, after};
}

/// For lists in which items have come or gone. It works if the two have changed different stretches.
Merged mergeStretches(const QJsonArray& base, const QJsonArray& mine, const QJsonArray& theirs)
{
    ChangedStretch first = changedStretch(base, theirs);
    ChangedStretch second = changedStretch(base, mine);
    if (first.end > second.begin)
        std::swap(first, second);
    if (first.end > second.begin)
        return std::nullopt;
    QJsonArray merged = base;
    for (const ChangedStretch& stretch : {second, first}) {
        for (qsizetype index = stretch.begin; index < stretch.end; ++index)
            merged.removeAt(stretch.begin);
        for (qsizetype index = stretch.begin; const QJsonValue& item : stretch.items)
            merged.insert(index++, item);
    }
    return merged;
}

/// An item in the same place may be another one that was moved there. Only its id or name tells.
bool isSameItem(const QJsonValue& before, const QJsonValue& after)
{
    const QString key = before["id"].toString().isEmpty() ? "name" : "id";
    return !before.isObject() || (!before[key].toString().isEmpty() && before[key] == after[key]);
}

Merged mergeLists(const QJsonArray& base, const QJsonArray& mine, const QJsonArray& theirs, OnConflict onConflict)
{
    if (mine.size() != base.size() || theirs.size() != base.size())
        return mergeStretches(base, mine, theirs);
    QJsonArray merged;
    for (qsizetype index = 0; index < base.size(); ++index) {
        const QJsonValue was = base.at(index);
        const bool changedByBoth = mine.at(index) != was && theirs.at(index) != was;
        if (changedByBoth && !(isSameItem(was, mine.at(index)) && isSameItem(was, theirs.at(index))))
            return std::nullopt;
        const Merged item = mergeValues(was, mine.at(index), theirs.at(index), onConflict);
        if (!item)
            return std::nullopt;
        merged.append(*item);
    }
    return merged;
}

Merged mergeValues(const QJsonValue& base, const QJsonValue& mine, const QJsonValue& theirs, OnConflict onConflict)
{
    if (mine == base || mine == theirs)
        return theirs;
    if (theirs == base)
        return mine;
    Merged merged;
    if (mine.isObject() && theirs.isObject())
        merged = mergeEdits(base.toObject(), mine.toObject(), theirs.toObject(), onConflict);
    else if (mine.isArray() && theirs.isArray())
        merged = mergeLists(base.toArray(), mine.toArray(), theirs.toArray(), onConflict);
    return !merged && onConflict == OnConflict::TakeMine ? mine : merged;
}

} // namespace

std::optional<QJsonObject> mergeEdits(const QJsonObject& base, const QJsonObject& mine, const QJsonObject& theirs,
                                      OnConflict onConflict)
{
    QJsonObject merged = theirs;
    QStringList keys = base.keys() + mine.keys();
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        const Merged value = mergeValues(base[key], mine[key], theirs[key], onConflict);
        if (!value)
            return std::nullopt;
        merged.insert(key, *value);
    }
    return merged;
}

} // namespace battlesheet
