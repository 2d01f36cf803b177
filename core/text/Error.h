#pragma once

#include "battle/Refusal.h"

#include <QString>

#include <tl/expected.hpp>

namespace battlesheet {

/// What the caller can do about an error.
enum class Fault {
    /// The input or the action is wrong. Nothing else is.
    Refused,
    /// It is for the other side or the umpire to do.
    Forbidden,
    /// Another program holds the library. It is worth trying again.
    Busy,
    /// Another program has moved the battle on since it was read.
    Stale,
    /// The disk is full, or the file is read-only or gone.
    Unwritable,
    Unreadable,
    Damaged,
    Foreign,
    Newer,
    /// The library is gone, and there are backups to restore it from.
    Missing,
    /// The open library no longer holds what was read from it: another file has been copied or moved over it.
    Replaced,
};

struct Error {
    /// A whole sentence, in the player's language.
    QString cause;
    /// The key, row or file at fault, where there is one.
    QString place;
    Fault fault = Fault::Refused;

    QString message() const { return place.isEmpty() ? cause : place + ": " + cause; }
    /// The same error, placed within a file or a larger part.
    Error within(const QString& outer) const { return {cause, place.isEmpty() ? outer : outer + ", " + place, fault}; }
};

template <class Value = void>
using Result = tl::expected<Value, Error>;

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> failure(const QString& cause, const QString& place = {}, Fault fault = Fault::Refused)
{
    return failure(Error{cause, place, fault});
}

class Language;

/// Puts the engine's refusal into words.
Error explain(const Language& language, const Refusal& refusal);

} // namespace battlesheet
