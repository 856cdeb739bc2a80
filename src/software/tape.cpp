#include "software/tape.hpp"

#include <algorithm>

#include "software/pixels.hpp"

namespace murk::software {

void Tape::play(Framebuffer& picture, const TapePlan& plan, Words kept) {
    for (auto i = static_cast<std::uint32_t>(noise_.size()); i < tape_noise_length; ++i)
        noise_.push_back(tape_noise(i));
    const int columns = picture.columns, last = picture.size.x - 1, grain_bits = plan.grain_bits;
    for (std::vector<std::uint16_t>* strip : {&red_green_, &blue_, &grains_})
        strip->resize(static_cast<std::size_t>(columns + 1) * strip_rows);
    const Planes planes{picture};
    const std::uint16_t* noise = noise_.data();
    std::uint16_t *red_green = red_green_.data(), *blue = blue_.data(), *grains = grains_.data();

    for (int y = 0; y < picture.size.y; y += strip_rows) {
        const int start = picture.index(0, y);
        Words eighths{}, grain{}, snow{};
        for (int row = 0; row < strip_rows; ++row) {
            const TapeLine line = plan.lines[std::min(y + row, picture.size.y - 1)];
            for (int x = 0; x <= columns; ++x) {
                const int from =
                    start + std::clamp(x + (line.shift >> 3), 0, last) * strip_rows + row;
                const int to = x * strip_rows + row;
                red_green[to] = planes.red_green[from];
                blue[to] = planes.blue[from];
                grains[to] = noise[(line.start + (x >> grain_bits)) & (tape_noise_length - 1)];
            }
            for (const int lane : {row, row + strip_rows}) {
                eighths[lane] = static_cast<std::uint16_t>(line.shift & 7);
                grain[lane] = static_cast<std::uint16_t>(line.grain);
                snow[lane] = static_cast<std::uint16_t>(line.snow);
            }
        }
        const auto read = [&](int at) {
            const auto both = load<Words>(red_green + at);
            return expand({both & 255, both >> 8, load<Words>(blue + at)}, kept);
        };
        for (int at = 0; at < columns * strip_rows; at += block_pixels) {
            const auto value = load<Words>(grains + at);
            const Words added = ((value & 255) * grain >> 8) - (grain >> 1) +
                                (as<Words>(value >> 8 < snow) & words(tape_snow_lift));
            const auto channel = [&](Words left, Words right) {
                return clamp(((left * (8 - eighths) + right * eighths) >> 3) + added, Words{},
                             words(255));
            };
            const Colours left = read(at), right = read(at + strip_rows);
            planes.write(start + at, {channel(left.r, right.r), channel(left.g, right.g),
                                      channel(left.b, right.b)});
        }
    }
}

}  // namespace murk::software
