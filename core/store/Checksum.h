#pragma once

#include <QByteArray>
#include <QString>

namespace battlesheet {

/// Stands for a session's scenario and its log up to some row. Each row's checksum is made from the one before, so two
/// sessions that share a checksum share everything that led to it. It catches accidents, and is no signature.
enum class Checksum : qint64 {};

struct LogRow {
    QString kind;
    QString time;
    QByteArray body;
    /// Set in a row that has been read from a library.
    Checksum checksum{};
};

/// Whether two rows tell of the same thing, whenever they were written.
inline bool isSameRow(const LogRow& one, const LogRow& other)
{
    return one.kind == other.kind && one.body == other.body;
}

/// The start of the chain.
Checksum checksumOf(const QByteArray& scenario);
Checksum checksumAfter(Checksum before, const LogRow& row);

} // namespace battlesheet
