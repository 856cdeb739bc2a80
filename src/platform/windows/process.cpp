#include "platform/process.hpp"

#include <fcntl.h>
#include <io.h>

#include <utility>

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"
#include "platform/windows/win32.hpp"

namespace murk {
namespace {

/// As the C runtime splits a command line: backslashes are doubled only before a quote.
std::string quoted_argument(std::string_view word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') quoted.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        quoted += c;
    }
    return quoted.append(backslashes, '\\') + '"';
}

/// Each `NAME=VALUE` ends with a zero. Windows wants them in order, whatever their letter case.
std::wstring environment_with(const std::map<std::string, std::string>& changes) {
    const auto comes_before = [](const std::wstring& a, const std::wstring& b) {
        return CompareStringOrdinal(a.c_str(), -1, b.c_str(), -1, TRUE) == CSTR_LESS_THAN;
    };
    std::map<std::wstring, std::wstring, decltype(comes_before)> variables;
    wchar_t* own_block = GetEnvironmentStringsW();
    for (const wchar_t* each = own_block; *each != 0; each += std::wcslen(each) + 1) {
        const std::wstring variable = each;
        // The name of a drive's current folder starts with one.
        const std::size_t equals = variable.find(L'=', 1);
        if (equals != std::wstring::npos)
            variables[variable.substr(0, equals)] = variable.substr(equals + 1);
    }
    FreeEnvironmentStringsW(own_block);
    for (const auto& [name, value] : changes) variables[to_utf16(name)] = to_utf16(value);
    std::wstring block;
    for (const auto& [name, value] : variables)
        block.append(name).append(L"=").append(value) += L'\0';
    return block;
}

/// A copy that a new process can inherit. With nothing to copy, it is the null device.
Handle inheritable(HANDLE handle) {
    HANDLE self = GetCurrentProcess(), copy = nullptr;
    if (DuplicateHandle(self, handle, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS) != 0)
        return own(copy);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return own(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                           &inherited, OPEN_EXISTING, 0, nullptr));
}

/// The programs in it end when this one does, however that happens.
HANDLE own_job() {
    static HANDLE job = [] {
        HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    return job;
}

/// It inherits standard input, output and error, and no file that another thread has open.
HANDLE start_process(const Path& program, std::wstring command, std::wstring environment,
                     std::array<HANDLE, 3> streams, DWORD flags) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW startup{{.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = streams[0],
                            .hStdOutput = streams[1],
                            .hStdError = streams[2]},
                           reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);
    PROCESS_INFORMATION started{};
    CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE,
                   flags | EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT,
                   environment.data(), nullptr, &startup.StartupInfo, &started);
    const std::error_code error = last_error();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (started.hProcess == nullptr) {
        throw ContentError{
            {program.string()},
            format_text("cannot be started ({})", error.default_error_condition().message())};
    }
    CloseHandle(started.hThread);
    AssignProcessToJobObject(own_job(), started.hProcess);
    return started.hProcess;
}

}  // namespace

std::optional<Path> find_program(const std::string& name) {
    std::string folders = environment_variable("PATH");
    std::erase(folders, '"');
    for (const std::string_view folder : split(folders, path_separator)) {
        Path program = Path{folder} / (extension_of(name) == ".exe" ? name : name + ".exe");
        std::error_code unreadable;
        if (!folder.empty() && std::filesystem::is_regular_file(program, unreadable))
            return program;
    }
    return std::nullopt;
}

std::string describe_exit(int status) {
    // A crash gives a status such as 0xc0000005.
    return status < 0 ? format_text("exception {:#x}", static_cast<std::uint32_t>(status))
                      : format_text("exit status {}", status);
}

Process::Process(const Path& program, const std::vector<std::string>& arguments, Pipe pipe,
                 const std::map<std::string, std::string>& variables) {
    // Windows gives a batch file to its shell, which would run what is in the arguments.
    if (extension_of(program) != ".exe")
        throw ContentError{{program.string()}, "this is not a program; name the .exe itself"};
    std::string command = quoted_argument(program.string());
    for (const std::string& argument : arguments) command += ' ' + quoted_argument(argument);

    HANDLE reading = nullptr, writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, 1 << 16) == 0) throw std::bad_alloc{};
    const bool feeds = pipe == Pipe::Input;
    Handle ours{feeds ? writing : reading};
    const Handle theirs{feeds ? reading : writing};
    const Handle input = inheritable(feeds ? theirs.get() : nullptr);
    const Handle output = inheritable(feeds ? GetStdHandle(STD_OUTPUT_HANDLE) : theirs.get());
    const Handle errors = inheritable(feeds ? GetStdHandle(STD_ERROR_HANDLE) : theirs.get());
    handle_ =
        start_process(program, to_utf16(command), environment_with(variables),
                      {input.get(), output.get(), errors.get()}, feeds ? 0 : CREATE_NO_WINDOW);
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(ours.release()),
                                           _O_BINARY | (feeds ? _O_WRONLY : _O_RDONLY));
    pipe_ = _fdopen(descriptor, feeds ? "wb" : "rb");
}

Process::~Process() {
    if (handle_ == nullptr) return;
    TerminateProcess(handle_, 1);
    wait();
}

int Process::wait() {
    std::fclose(std::exchange(pipe_, nullptr));
    const Handle process{std::exchange(handle_, nullptr)};
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

}  // namespace murk
