#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace battlesheet::fixtures {

/// Gives any bytes to a parser, and uses whatever it accepts. Returns the promise that was broken, or nothing.
using FuzzTarget = QString (*)(const QByteArray& input);

/// By name. The fuzzer runs them under sanitizers, and a plain test runs them on the inputs that it has found.
const QMap<QString, FuzzTarget>& fuzzTargets();

} // namespace battlesheet::fixtures
