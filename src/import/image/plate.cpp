#include "import/image/plate.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "import/image/image.hpp"
#include "import/source_file.hpp"

namespace murk {

std::optional<Path> PlateReader::find(const std::string& name) const {
    if (auto found = find_companion(folder_, name)) return found;
    for (const std::string_view extension : image_extensions) {
        if (auto found = find_companion(folder_, name + std::string{extension})) return found;
    }
    return std::nullopt;
}

template <class Read>
void PlateReader::attempt(const NamedImage& image, const std::string& role,
                          std::string_view outcome, Read read) {
    if (image.name.empty()) return;
    const std::string subject = format_text("'{:.300}', the {},", image.name, role);
    const std::optional<Path> file = find(image.name);
    if (!file) {
        problems_.warn(image.place, format_text("{} is missing, so {}; put it beside this file",
                                                subject, outcome));
        return;
    }
    if (std::ranges::count(companions_, file->string()) == 0) companions_.push_back(file->string());
    try {
        read(*file);
    } catch (const ContentError& error) {
        problems_.warn(image.place, format_text("{} cannot be used, so {}: {}", subject, outcome,
                                                error.problem().message));
    }
}

SourcePlate PlateReader::read(const std::string& camera, const NamedImage& picture,
                              const NamedImage& depth, float depth_scale) {
    SourcePlate plate;
    attempt(picture, format_text("plate of camera '{}'", camera), "the room is drawn live",
            [&](const Path& file) { plate.picture = share(read_image(file)); });
    attempt(depth, format_text("depth image of camera '{}'", camera),
            "actors are not hidden by depth", [&](const Path& file) {
                if (!plate.picture) return;
                DepthImage image = read_depth_image(file, depth_scale);
                plate = {plate.picture, image.width, image.height, std::move(image.metres)};
            });
    constexpr std::size_t most_pixels = 1'000'000'000;
    pixels_ += plate.depth.size() + (plate.picture ? plate.picture->pixels.size() : 0);
    if (pixels_ > most_pixels) {
        throw ContentError{
            picture.place,
            "the plates come to over a thousand million pixels; render them smaller"};
    }
    return plate;
}

}  // namespace murk
