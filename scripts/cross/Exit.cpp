// Two mends to how threads and programs end in a MinGW build.

#include <process.h>
#include <stdlib.h>
#include <windows.h>

// MinGW frees a thread's thread_local objects before it destroys them. The one that Qt keeps for compiled regular
// expressions then crashes a thread that has matched any, so they are left uncompiled.
[[maybe_unused]] static const int withoutCompiling = _putenv("QT_ENABLE_REGEXP_JIT=0");

// Takes the place of exit(). As a program ends, the DLL of libstdc++ can wait for ever for a lock of winpthreads that
// no living thread holds. So the program's own clean-up is run, and that of the DLLs is not.
extern "C" void __wrap_exit(int status)
{
    _cexit();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
