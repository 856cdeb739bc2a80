// Notices changes to files by looking, which works with any editor and on any file system.
#pragma once

#include <map>
#include <set>

#include "platform/system.hpp"

namespace murk {

class Watch {
public:
    struct Changes {
        bool files = false;    // written, replaced, made or removed
        bool folders = false;  // something was added to one or taken from it
    };

    /// Paths need not exist. True if any was not being watched.
    bool add(const std::set<Path>& paths);
    void keep_only(const std::set<Path>& paths);

    /// Returns what has changed since the last look.
    Changes look();
    /// These two do not count as a look.
    [[nodiscard]] bool has_changed(const Path& path) const;
    [[nodiscard]] bool has_changed_file() const;

private:
    std::map<Path, FileStamp> stamps_;
};

}  // namespace murk
