#pragma once

#include "cli/Command.h"

#include <QPageLayout>

// The options of the commands that write a file.

namespace battlesheet {

QCommandLineOption outOption();
QList<QCommandLineOption> paperOptions();

/// An error here is wrong usage.
Result<QString> outPath(const Invocation& call);
Result<QPageLayout> chosenLayout(const Invocation& call);

} // namespace battlesheet
