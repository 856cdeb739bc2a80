#include "import/image/plate.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "import/image/image.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

/// The same sizes with no pixels, which are read again when they are wanted.
SourcePlate to_decode_later(const SourcePlate& plate, const Path& picture_file,
                            const std::optional<Path>& depth_file, float depth_scale) {
    const Image& picture = *plate.picture;
    const auto decode = [=] {
        SourcePlate whole{share(read_image(picture_file))};
        if (depth_file) whole.depth = read_depth_image(*depth_file, depth_scale);
        return whole;
    };
    return {share(Image{picture.name, picture.width, picture.height}),
            {plate.depth.width, plate.depth.height},
            decode};
}

}  // namespace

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
                              const NamedImage& depth, float depth_scale, bool is_one_of_many) {
    SourcePlate plate;
    Path picture_file;
    std::optional<Path> depth_file;
    attempt(picture, format_text("plate of camera '{}'", camera),
            is_one_of_many ? "the plate does not change" : "the room is drawn live",
            [&](const Path& file) {
                plate.picture = share(read_image(file));
                picture_file = file;
            });
    attempt(depth, format_text("depth image of camera '{}'", camera),
            "actors are not hidden by depth", [&](const Path& file) {
                if (!plate.picture) return;
                plate.depth = read_depth_image(file, depth_scale);
                depth_file = file;
            });
    constexpr std::size_t most_pixels = 1'000'000'000;
    const std::size_t pixels =
        plate.depth.metres.size() + (plate.picture ? plate.picture->pixels.size() : 0);
    pixels_ += pixels;
    if (pixels_ > most_pixels) {
        throw ContentError{
            picture.place,
            "the plates come to over a thousand million pixels; render them smaller"};
    }
    constexpr std::size_t most_pixels_held = 1'000'000;
    if (!plate.picture || (pixels <= most_pixels_held && !is_one_of_many)) return plate;
    return to_decode_later(plate, picture_file, depth_file, depth_scale);
}

}  // namespace murk
