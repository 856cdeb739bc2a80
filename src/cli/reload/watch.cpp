#include "cli/reload/watch.hpp"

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
        const FileStamp now = stamp_of(path);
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

}  // namespace murk
