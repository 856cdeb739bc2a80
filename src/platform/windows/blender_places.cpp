#include <cwchar>
#include <map>

#include "platform/process.hpp"
#include "platform/windows/win32.hpp"

namespace murk {
namespace {

/// Empty if there is no such value.
std::wstring registry_text(HKEY root, const std::wstring& key, const wchar_t* value) {
    std::array<wchar_t, 1024> text{};
    DWORD bytes = sizeof text;
    const LSTATUS status =
        RegGetValueW(root, key.c_str(), value, RRF_RT_REG_SZ, nullptr, text.data(), &bytes);
    return status == ERROR_SUCCESS ? text.data() : L"";
}

/// The folder of the program that opens a .blend, wherever it was installed or unzipped.
Path associated_folder() {
    const std::wstring type = registry_text(HKEY_CLASSES_ROOT, L".blend", nullptr);
    const std::wstring command =
        registry_text(HKEY_CLASSES_ROOT, type + L"\\shell\\open\\command", nullptr);
    if (!command.starts_with(L'"')) return {};
    return Path{command.substr(1, command.find(L'"', 1) - 1)}.parent_path();
}

/// The installer keeps each version in a folder such as "Blender 4.3". The newest comes first.
std::vector<Path> installed_folders() {
    std::multimap<std::pair<int, int>, Path, std::greater<>> by_version;
    std::error_code none;
    const Path parent = Path{environment_variable("ProgramFiles")} / "Blender Foundation";
    for (const auto& entry : std::filesystem::directory_iterator{parent, none}) {
        std::pair<int, int> version;
        std::swscanf(entry.path().filename().c_str(), L"Blender %d.%d", &version.first,
                     &version.second);
        by_version.emplace(version, entry.path());
    }
    std::vector<Path> folders;
    for (const auto& [version, folder] : by_version) folders.push_back(folder);
    return folders;
}

}  // namespace

std::vector<Path> usual_blender_places() {
    std::vector<Path> folders = installed_folders();
    // The number is Blender's on Steam, which lists it here whichever library it is in.
    folders.emplace_back(
        registry_text(HKEY_LOCAL_MACHINE,
                      LR"(SOFTWARE\Microsoft\Windows\CurrentVersion\Uninstall\Steam App 365670)",
                      L"InstallLocation"));
    folders.push_back(Path{environment_variable("ProgramFiles(x86)")} /
                      R"(Steam\steamapps\common\Blender)");
    folders.push_back(associated_folder());

    std::vector<Path> places;
    for (const Path& folder : folders) {
        if (folder.is_absolute()) places.push_back(folder / "blender.exe");
    }
    return places;
}

}  // namespace murk
