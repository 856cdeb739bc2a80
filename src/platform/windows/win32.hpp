// Windows' API, and its UTF-16.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <system_error>

namespace murk {

/// What is not Unicode becomes U+FFFD in both.
inline std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    wide.data(), static_cast<int>(wide.size())));
    return wide;
}

inline std::string to_utf8(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                    text.data(), static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null if the call that gave it failed, which some tell by INVALID_HANDLE_VALUE.
inline Handle own(HANDLE handle) {
    return Handle{handle == INVALID_HANDLE_VALUE ? nullptr : handle};
}

}  // namespace murk
