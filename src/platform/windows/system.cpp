#include "platform/system.hpp"

#include "core/disk_trail.hpp"
#include "core/problem.hpp"
#include "platform/confinement.hpp"
#include "platform/windows/win32.hpp"
// These need windows.h first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace murk {
namespace {

/// A game has no console of its own. Started from one, it prints there unless it was redirected.
void attach_streams() {
    const bool has_output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool has_errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (!(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!has_output) std::freopen("CONOUT$", "w", stdout);
        if (!has_errors) std::freopen("CONOUT$", "w", stderr);
    }
    // What is printed is then the same on every system.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // Windows holds back what goes to a file or a pipe, where the add-on follows progress.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
}

/// The console outlives the program, so it gets its own code page back.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console() {
        std::fflush(stdout);
        SetConsoleOutputCP(earlier_);
    }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    UINT earlier_ = GetConsoleOutputCP();
};

}  // namespace

// main's own arguments are in a code page, which may lack their letters.
int run_program(int /*argc*/, char** /*argv*/, int (*run)(int argc, const char* const* argv)) {
    attach_streams();
    const Utf8Console console;
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words(count);
    std::vector<const char*> arguments(count + 1);
    for (int i = 0; i < count; ++i) arguments[i] = (words[i] = to_utf8(wide[i])).c_str();
    LocalFree(static_cast<void*>(wide));
    const int status = run(count, arguments.data());
    if (DWORD sharer = 0;
        count == 1 && GetConsoleProcessList(&sharer, 1) == 1 && terminal_columns()) {
        // It was double-clicked, so its console would vanish before it could be read.
        std::fputs("Run these commands in a terminal. Press Enter to close this window.\n", stderr);
        std::getchar();
    }
    return status;
}

std::string environment_variable(const char* name) {
    const wchar_t* value = _wgetenv(to_utf16(name).c_str());
    return value != nullptr ? to_utf8(value) : "";
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

double process_cpu_seconds() {
    FILETIME unused{}, kernel{}, user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto seconds = [](FILETIME time) {
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7;
    };
    return seconds(kernel) + seconds(user);
}

// No library here sets the locale.
void use_plain_locale() {}

Path own_program() {
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return name;
}

// Every library is inside the program, and Windows lets nothing overwrite it while it runs.
std::uint64_t program_identity() {
    const DiskTrail unseen{DiskTrail::Reach::Private};
    std::uint64_t hash = 0;
    Problems{}.attempt([&] { hash = hash_bytes(read_file(own_program())); });
    return hash;
}

std::optional<int> terminal_columns() {
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleMode(errors, &mode) == 0 || GetConsoleScreenBufferInfo(errors, &screen) == 0 ||
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) == 0) {
        return std::nullopt;
    }
    return screen.dwSize.X;
}

void show_fatal_error(const std::string& title, const std::string& text) {
    MessageBoxW(nullptr, to_utf16(text).c_str(), to_utf16(title).c_str(),
                MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

// No driver complains here.
MutedStderr::MutedStderr() = default;
MutedStderr::~MutedStderr() = default;

bool start_confined(const std::vector<Path>& /*folders*/, const std::function<void()>& /*start*/) {
    return false;
}

Path user_root(UserFolder kind) {
    const Path root = environment_variable(kind == UserFolder::Cache ? "LOCALAPPDATA" : "APPDATA");
    return root.is_absolute() ? root : Path{};
}

}  // namespace murk
