#include "cli/CommandLine.h"

int main(int argc, char* argv[])
{
    return battlesheet::runCommandLine(argc, argv);
}
