#include "cli/CommandLine.h"

#ifdef _WIN32
#include <QScopeGuard>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#endif

int main(int argc, char* argv[])
{
#ifdef _WIN32
    // Scripts get the same bytes as on any other system, and the console is told that they are UTF-8.
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    const auto restoreConsole = qScopeGuard([input = GetConsoleCP(), output = GetConsoleOutputCP()] {
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    });
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
#endif
    return battlesheet::runCommandLine(argc, argv);
}
