#include "cli/release/game_icon.hpp"

#include "import/folder/game_folder.hpp"
#include "import/image/image.hpp"
#include "import/source_file.hpp"
#include "player/png.hpp"

namespace murk {
namespace {

/// A lit doorway in a dark wall.
Image default_icon() {
    constexpr int side = 16;
    constexpr std::string_view rows[side] = {
        "................", "................", "......----......", "....--++++--....",
        "....-++##++-....", "...-++####++-...", "...-+######+-...", "...-+######+-...",
        "...-+######+-...", "...-+######+-...", "...-+######+-...", "...-+######+-...",
        "..-++++++++++-..", ".-+-+-+-+-+-+--.", "-.-.-.-.-.-.-.-.", "................"};
    constexpr std::string_view marks = ".-+#";
    constexpr Rgba8 colours[] = {
        {20, 18, 32, 255}, {72, 56, 64, 255}, {184, 112, 56, 255}, {255, 216, 136, 255}};
    Image image{.width = side, .height = side};
    for (const std::string_view row : rows) {
        for (const char mark : row) image.pixels.push_back(colours[marks.find(mark)]);
    }
    return image;
}

/// The mean of the image over a square, in which what is outside the image is clear. A clear
/// pixel's colour counts for nothing.
Rgba8 mean_over(const Image& image, glm::dvec2 low, double side) {
    const glm::dvec2 high = low + side;
    const auto share_of = [](int pixel, double from, double to) {
        return std::min(pixel + 1.0, to) - std::max<double>(pixel, from);
    };
    glm::dvec4 sum{0};
    for (int y = std::max(0, static_cast<int>(low.y)); y < image.height && y < high.y; ++y) {
        for (int x = std::max(0, static_cast<int>(low.x)); x < image.width && x < high.x; ++x) {
            const Rgba8 pixel = image.pixels[y * image.width + x];
            const double weight = share_of(x, low.x, high.x) * share_of(y, low.y, high.y) * pixel.a;
            sum += weight * glm::dvec4{pixel.r, pixel.g, pixel.b, 1};
        }
    }
    if (sum.a <= 0) return {0, 0, 0, 0};
    const auto rounded = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
    return {rounded(sum.r / sum.a), rounded(sum.g / sum.a), rounded(sum.b / sum.a),
            rounded(sum.a / (side * side))};
}

}  // namespace

GameIcon::GameIcon(const Path& game) {
    if (const std::optional<Path> folder = game_folder_of(game))
        file_ = find_companion(*folder, "icon.png");
    image_ = file_ ? read_image(*file_) : default_icon();
}

Bytes GameIcon::png(int side) const {
    const double longest = std::max(image_.width, image_.height), step = longest / side;
    const glm::dvec2 corner = (glm::dvec2{image_.width, image_.height} - longest) / 2.0;
    Picture picture{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            picture.pixels.push_back(mean_over(image_, corner + step * glm::dvec2{x, y}, step));
    }
    return encode_png(picture, PngAlpha::Kept);
}

}  // namespace murk
