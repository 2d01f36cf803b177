#pragma once

#include <QDateTime>
#include <QVariant>

namespace battlesheet {

/// A time as the library stores it: ISO 8601 in UTC, which sorts as text.
inline QString timestamp(const QDateTime& time = QDateTime::currentDateTimeUtc())
{
    return time.toUTC().toString(Qt::ISODate);
}

inline QDateTime timeOf(const QVariant& stored)
{
    return QDateTime::fromString(stored.toString(), Qt::ISODate);
}

} // namespace battlesheet
