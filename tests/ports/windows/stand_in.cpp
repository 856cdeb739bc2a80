// A Windows program that acts as its own name says: blender.exe, ffmpeg.exe or describe.exe.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cwchar>
#include <initializer_list>

namespace {

void print_line(std::FILE* file, const wchar_t* text) {
    char bytes[4096];
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, sizeof bytes, nullptr, nullptr);
    std::fprintf(file, "%s\n", bytes);
}

/// Notes how it was started in STAND_IN_LOG, and "exports" the file STAND_IN_GLB.
int blender(int count, wchar_t** words) {
    std::FILE* log = _wfopen(_wgetenv(L"STAND_IN_LOG"), L"wb");
    print_line(log, _wgetenv(L"TEMP"));
    for (int i = 0; i < count; ++i) print_line(log, words[i]);
    std::fclose(log);
    std::puts(R"(@murk {"kind": "started", "version": "4.3.0"})");
    if (_wgetenv(L"STAND_IN_GLB") == nullptr) return static_cast<int>(STATUS_ACCESS_VIOLATION);
    for (int i = 1; i + 2 < count; ++i) {
        if (std::wcscmp(words[i], L"--") == 0)
            CopyFileW(_wgetenv(L"STAND_IN_GLB"), words[i + 2], 0);
    }
    std::puts(R"(@murk {"kind": "finished"})");
    return 0;
}

/// Copies its input to the file named last.
int ffmpeg(int count, wchar_t** words) {
    _setmode(_fileno(stdin), _O_BINARY);
    std::FILE* output = _wfopen(words[count - 1], L"wb");
    char block[65536];
    while (const std::size_t size = std::fread(block, 1, sizeof block, stdin))
        std::fwrite(block, 1, size, output);
    return std::fclose(output);
}

/// Prints a program's version, as Windows reads it.
int describe(const wchar_t* program) {
    static char block[65536];
    if (GetFileVersionInfoW(program, 0, sizeof block, block) == 0) return 1;
    void* value = nullptr;
    UINT size = 0;
    if (VerQueryValueW(block, L"\\", &value, &size) == 0) return 1;
    const auto* fixed = static_cast<const VS_FIXEDFILEINFO*>(value);
    std::printf("%d.%d.%d.%d\n", HIWORD(fixed->dwFileVersionMS), LOWORD(fixed->dwFileVersionMS),
                HIWORD(fixed->dwFileVersionLS), LOWORD(fixed->dwFileVersionLS));
    for (const wchar_t* key : {L"\\StringFileInfo\\040904B0\\ProductName",
                               L"\\StringFileInfo\\040904B0\\ProductVersion"}) {
        if (VerQueryValueW(block, key, &value, &size) == 0) return 1;
        print_line(stdout, static_cast<const wchar_t*>(value));
    }
    return 0;
}

}  // namespace

extern "C" int wmain(int count, wchar_t** words) {
    if (std::wcsstr(words[0], L"describe.exe") != nullptr) return describe(words[1]);
    return std::wcsstr(words[0], L"ffmpeg.exe") != nullptr ? ffmpeg(count, words)
                                                           : blender(count, words);
}
