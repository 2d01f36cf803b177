#include "store/Checksum.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace battlesheet {
namespace {

// Libraries hold what this returns, so it can never change.
Checksum digestOf(const QByteArray& heading, const QByteArray& body)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(heading);
    hash.addData(body);
    return Checksum{qFromBigEndian<qint64>(hash.resultView().data())};
}

} // namespace

Checksum checksumOf(const QByteArray& scenario)
{
    return digestOf({}, scenario);
}

Checksum checksumAfter(Checksum before, const LogRow& row)
{
    return digestOf(QByteArray::number(qToUnderlying(before)) + '\n' + row.kind.toUtf8() + '\n' + row.time.toUtf8() +
                        '\n',
                    row.body);
}

} // namespace battlesheet
