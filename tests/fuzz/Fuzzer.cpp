#include "FuzzTargets.h"

#include <QLoggingCategory>
#include <QStringList>

#include <cstdint>

namespace {

battlesheet::fixtures::FuzzTarget target = nullptr;

} // namespace

// libFuzzer leaves alone the arguments that begin with two dashes.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    // A damaged zip file makes Qt warn of each seek.
    QLoggingCategory::setFilterRules("default.warning=false");
    const auto& targets = battlesheet::fixtures::fuzzTargets();
    for (int index = 1; index < *argc; ++index)
        target = targets.value(QString((*argv)[index]).section("--target=", 1), target);
    if (!target)
        qFatal("Give --target= one of: %s", qPrintable(targets.keys().join(", ")));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QString broken = target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    if (!broken.isEmpty())
        qFatal("%s", qUtf8Printable(broken));
    return 0;
}
