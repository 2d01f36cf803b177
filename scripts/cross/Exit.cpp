// Takes the place of exit() in a MinGW build. As a program ends, the DLL of libstdc++ can wait for ever for a lock of
// winpthreads that no living thread holds. So the program's own clean-up is run, and that of the DLLs is not.

#include <process.h>
#include <windows.h>

extern "C" void __wrap_exit(int status)
{
    _cexit();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
