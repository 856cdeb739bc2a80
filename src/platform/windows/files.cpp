#include "platform/files.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include "core/format.hpp"
#include "platform/windows/win32.hpp"

namespace murk {
namespace {

/// It keeps nobody from writing, renaming or removing the file or folder meanwhile.
Handle open_shared(const Path& path, DWORD access) {
    return own(CreateFileW(path.empty() ? L"." : path.c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

/// Some file systems do not date a folder when its names change.
std::int64_t hash_of_names(const Path& folder) {
    std::uint64_t hash = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator file{folder.empty() ? "." : folder, error}, end;
         file != end; file.increment(error)) {
        hash += hash_bytes(bytes_of(to_utf8(file->path().native())));
    }
    return static_cast<std::int64_t>(hash);
}

}  // namespace

std::FILE* open_for_writing(const Path& path, WriteMode mode) {
    const int flags = _O_WRONLY | _O_BINARY | _O_NOINHERIT |
                      (mode == WriteMode::Existing ? 0 : _O_CREAT | _O_EXCL);
    const int descriptor = _wopen(path.c_str(), flags, _S_IREAD | _S_IWRITE);
    return descriptor >= 0 ? _fdopen(descriptor, "wb") : nullptr;
}

std::error_code flush_to_disk(std::FILE* file) {
    return errno_unless(std::fflush(file) == 0 && _commit(_fileno(file)) == 0);
}

std::error_code replace_file(const Path& from, const Path& to) {
    // A virus scanner, a backup program or another copy of the game may have either open briefly.
    constexpr int most_tries = 40, between_tries_ms = 25;
    for (int tries = 1;; ++tries) {
        if (MoveFileExW(from.c_str(), to.c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return {};
        const std::error_code error = last_error();
        const bool is_busy =
            error.value() == ERROR_SHARING_VIOLATION || error.value() == ERROR_ACCESS_DENIED;
        if (!is_busy || tries == most_tries) return error;
        Sleep(between_tries_ms);
    }
}

std::error_code check_writable(const Path& folder) {
    return open_shared(folder, FILE_ADD_FILE) ? std::error_code{} : last_error();
}

// MinGW's own library knows nothing of links. This also gives each name's true letter case.
Path real_path(const Path& path) {
    std::error_code unknown;
    Path whole = std::filesystem::absolute(path.empty() ? "." : path, unknown).make_preferred();
    if (!whole.has_filename()) whole = whole.parent_path();
    const Handle file = open_shared(whole, 0);
    if (!file) {
        return whole.has_relative_path() ? real_path(whole.parent_path()) / whole.filename()
                                         : whole;
    }
    std::wstring real(longest_path, L'\0');
    real.resize(GetFinalPathNameByHandleW(file.get(), real.data(), longest_path, 0));
    // It is \\?\C:\... unless it is on another machine, where the name that led to it serves
    // better.
    return real.size() > 5 && real[5] == L':' ? Path{real.substr(4)} : whole;
}

bool is_link(const Path& path) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(path.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    // OneDrive's files are reparse points too, but they lead nowhere else.
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(found.dwReserved0) != 0;
}

FileStamp stamp_of(const Path& path) {
    const Handle file = open_shared(path, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION about{};
    FILE_BASIC_INFO times{};
    if (!file || GetFileInformationByHandle(file.get(), &about) == 0) return {};
    GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times);
    if ((about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return {true, {about.nFileIndexLow, hash_of_names(path)}};
    // A copy keeps the size and the date, but not the time of the last change of any kind.
    return {false,
            {about.nFileIndexHigh, about.nFileIndexLow, about.nFileSizeHigh, about.nFileSizeLow,
             times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart}};
}

// A folder cannot be locked here, so a mutex is named after it.
FolderLock::FolderLock(const Path& folder) {
    std::error_code left_to_the_writer;
    std::filesystem::create_directories(folder, left_to_the_writer);
    const Handle opened = open_shared(folder, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION about{};
    if (!opened || GetFileInformationByHandle(opened.get(), &about) == 0) return;
    const std::string name = format_text("murk-folder-{:x}-{:x}-{:x}", about.dwVolumeSerialNumber,
                                         about.nFileIndexHigh, about.nFileIndexLow);
    handle_ = CreateMutexW(nullptr, FALSE, to_utf16(name).c_str());
    const DWORD outcome = WaitForSingleObject(handle_, patience_ms);
    held_ = outcome == WAIT_OBJECT_0 || outcome == WAIT_ABANDONED;
}

FolderLock::~FolderLock() {
    const Handle mutex{handle_};
    if (held_) ReleaseMutex(mutex.get());
}

}  // namespace murk
