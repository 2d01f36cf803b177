#pragma once

namespace battlesheet {

/// All of `battlesheet-cli`. Returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace battlesheet
