#include "platform/links.hpp"

#include "core/problem.hpp"
#include "platform/system.hpp"

namespace murk {
namespace {

void refuse_link(const Path& path) {
    std::error_code missing;
    if (!is_link(path) && !std::filesystem::is_other(path, missing)) return;
    throw ContentError{{path.string()},
                       "this is a symbolic link or a special file, and writing through it could "
                       "change something outside the game; remove it, or put a copy in its place"};
}

}  // namespace

void refuse_links(const Path& folder, const Path& path) {
    Path reached = folder;
    for (const Path& step : path.lexically_relative(folder)) refuse_link(reached /= step);
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator{path, no_folder})
        refuse_link(entry.path());
}

}  // namespace murk
