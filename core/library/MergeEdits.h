#pragma once

#include <QJsonObject>

#include <optional>

namespace battlesheet {

/// What to do where both have changed the same part.
enum class OnConflict { Fail, TakeMine };

/// One document with two sets of changes in it, each of which was made to `base` without sight of the other.
std::optional<QJsonObject> mergeEdits(const QJsonObject& base, const QJsonObject& mine, const QJsonObject& theirs,
                                      OnConflict onConflict = OnConflict::Fail);

} // namespace battlesheet
