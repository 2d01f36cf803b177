// Loaded into a real program with LD_PRELOAD, to kill it at an exact point. A step is a call that changes a file, or
// that writes to standard output.
//
//   FAULT_TRACE=FILE     each step adds a line to that file: the call, the path and a count of bytes, between tabs
//   FAULT_KILL_AT=N      the program is killed in the place of step N, counted from 1

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>

namespace {

template <class Function>
Function* original(const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void step(const char* call, const std::string& path, std::size_t bytes = 0)
{
    static std::atomic<long> steps;
    if (const char* last = std::getenv("FAULT_KILL_AT"); last && ++steps == std::atol(last))
        std::raise(SIGKILL);
    if (const char* tracePath = std::getenv("FAULT_TRACE")) {
        static const int trace = open(tracePath, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
        const std::string line = std::string(call) + '\t' + path + '\t' + std::to_string(bytes) + '\n';
        syscall(SYS_write, trace, line.data(), line.size());
    }
}

void step(const char* call, int descriptor, std::size_t bytes = 0)
{
    struct stat file = {};
    std::error_code ignored;
    if (descriptor == STDOUT_FILENO)
        step(call, "standard output", bytes);
    else if (fstat(descriptor, &file) == 0 && (S_ISREG(file.st_mode) || S_ISDIR(file.st_mode)))
        step(call, std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored), bytes);
}

} // namespace

extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count)
{
    step("write", descriptor, count);
    return original<ssize_t(int, const void*, size_t)>("write")(descriptor, bytes, count);
}

ssize_t pwrite(int descriptor, const void* bytes, size_t count, off_t offset)
{
    step("write", descriptor, count);
    return original<ssize_t(int, const void*, size_t, off_t)>("pwrite")(descriptor, bytes, count, offset);
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t count, off64_t offset)
{
    step("write", descriptor, count);
    return original<ssize_t(int, const void*, size_t, off64_t)>("pwrite64")(descriptor, bytes, count, offset);
}

int fsync(int descriptor)
{
    step("sync", descriptor);
    return original<int(int)>("fsync")(descriptor);
}

int fdatasync(int descriptor)
{
    step("sync", descriptor);
    return original<int(int)>("fdatasync")(descriptor);
}

int unlink(const char* path) noexcept
{
    step("remove", path);
    return original<int(const char*)>("unlink")(path);
}

int rename(const char* from, const char* to) noexcept
{
    step("rename", to);
    return original<int(const char*, const char*)>("rename")(from, to);
}

} // extern "C"
