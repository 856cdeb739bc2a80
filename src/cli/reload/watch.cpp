#include "cli/reload/watch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <utility>

namespace murk {

bool Watch::add(const std::set<Path>& paths) {
    const std::size_t before = stamps_.size();
    for (const Path& path : paths) {
        if (!stamps_.contains(path)) stamps_[path] = stamp_of(path);
    }
    return stamps_.size() > before;
}

void Watch::keep_only(const std::set<Path>& paths) {
    std::erase_if(stamps_, [&](const auto& watched) { return !paths.contains(watched.first); });
}

Watch::Changes Watch::look() {
    Changes changes;
    for (auto& [path, stamp] : stamps_) {
        const Stamp now = stamp_of(path);
        if (std::exchange(stamp, now) != now)
            (now.is_folder ? changes.folders : changes.files) = true;
    }
    return changes;
}

bool Watch::has_changed(const Path& path) const {
    const auto found = stamps_.find(path);
    return found != stamps_.end() && found->second != stamp_of(path);
}

bool Watch::has_changed_file() const {
    return std::ranges::any_of(stamps_, [](const auto& watched) {
        return !watched.second.is_folder && watched.second != stamp_of(watched.first);
    });
}

Watch::Stamp Watch::stamp_of(const Path& path) {
    struct stat status {};
    if (stat(path.empty() ? "." : path.c_str(), &status) != 0) return {};
    // A copy may keep the size and the date, but not the time of the last change of any kind.
    return {S_ISDIR(status.st_mode),
            {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec,
             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec}};
}

}  // namespace murk
