#include "platform/confinement.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <future>
#include <thread>

namespace murk {
namespace {

constexpr std::uint64_t usual_writes =
    LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
    LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;
/// Allowed nowhere: Murk would follow a link that was left in an export.
constexpr std::uint64_t special_files =
    LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SOCK |
    LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;

/// Those that this kernel knows of. The headers that we are built with may be older.
std::uint64_t later_writes() {
    constexpr std::uint64_t move_between_folders = 1U << 13, cut_short = 1U << 14;
    const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return (version >= 2 ? move_between_folders : 0) | (version >= 3 ? cut_short : 0);
}

/// No disk or terminal is among them. Blender draws Grease Pencil on the GPU, even for Cycles.
std::vector<Path> harmless_devices() {
    std::vector<Path> devices{"/dev/null", "/dev/zero", "/dev/dri", "/dev/dxg"};
    std::error_code unlisted;
    for (const auto& entry : std::filesystem::directory_iterator{"/dev", unlisted}) {
        if (entry.path().filename().string().starts_with("nvidia")) devices.push_back(entry.path());
    }
    return devices;
}

/// Passes over a path that does not exist.
void allow(int rules, const Path& path, std::uint64_t access) {
    const int place = open(path.c_str(), O_PATH | O_CLOEXEC);
    if (place < 0) return;
    const landlock_path_beneath_attr rule{access, place};
    syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(place);
}

bool confine_this_thread(const std::vector<Path>& folders) {
    const std::uint64_t writes = usual_writes | later_writes();
    const std::vector<Path> devices = harmless_devices();
    landlock_ruleset_attr handled{};
    handled.handled_access_fs = writes | special_files;
    const auto rules =
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (rules < 0) return false;
    for (const Path& folder : folders) allow(rules, folder, writes);
    for (const Path& device : devices) allow(rules, device, LANDLOCK_ACCESS_FS_WRITE_FILE);
    const bool confined = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                          syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    close(rules);
    return confined;
}

}  // namespace

bool start_confined(const std::vector<Path>& folders, const std::function<void()>& start) {
    // It binds a thread and its children for good, so it gets a thread that then ends.
    std::packaged_task<bool()> task{[&] {
        if (!confine_this_thread(folders)) return false;
        start();
        return true;
    }};
    std::future<bool> started = task.get_future();
    std::thread{std::move(task)}.join();
    return started.get();
}

}  // namespace murk
