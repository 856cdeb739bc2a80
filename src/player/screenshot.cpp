#include "player/screenshot.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "player/png.hpp"

namespace murk {

Path save_screenshot(const Path& folder, const Picture& picture) {
    if (folder.empty()) throw ContentError{{}, "there is no home folder for screenshots; set HOME"};
    constexpr double most_numbered = 1e9;
    double last = 0;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator{folder, missing}) {
        const double number = parse_number(entry.path().stem().string()).value_or(0);
        if (number < most_numbered) last = std::max(last, number);
    }
    Path path = folder / format_text("{:04}.png", static_cast<int>(last) + 1);
    write_png(path, picture);
    return path;
}

}  // namespace murk
