#include "ui/hud/gauges.hpp"

namespace murk {
namespace {

Rgba8 shaded(Rgba8 colour, float brightness) {
    return to_rgba8(to_vec3(colour) * brightness);
}

/// Returns the trace's height, from -1 to 1, `x` pixels into a beat.
float heartbeat_at(int x) {
    constexpr std::array beat{0.0f,  0.15f, 0.2f, 0.0f, 0.0f,  -0.25f, 0.4f,  1.0f, 0.2f,
                              -0.8f, -0.3f, 0.0f, 0.0f, 0.15f, 0.3f,   0.25f, 0.1f};
    return x < std::ssize(beat) ? beat.at(x) : 0;
}

}  // namespace

ConditionStyle condition_style(HealthState condition) {
    constexpr std::array<ConditionStyle, 3> by_condition{{{"Fine"_words, {96, 232, 112}},
                                                          {"Caution"_words, {248, 208, 64}},
                                                          {"Danger"_words, {255, 88, 64}}}};
    return by_condition.at(static_cast<std::size_t>(condition));
}

void draw_gauge(std::vector<Quad>& quads, const Theme& theme, Rect place, float share,
                Rgba8 colour) {
    // The ends are two pixels wide, since composite video would wash out a single column.
    const Rect inside{place.x + 2, place.y + 1, place.width - 4, place.height - 2};
    quads.push_back({place, theme.settings.border_colour});
    quads.push_back({inside, shaded(colour, 0.14f)});
    const auto filled = static_cast<int>(std::ceil(std::clamp(share, 0.0f, 1.0f) * inside.width));
    for (int row = 0; row < inside.height && filled > 0; ++row) {
        const float depth = static_cast<float>(row) / static_cast<float>(inside.height);
        quads.push_back(
            {{inside.x, inside.y + row, filled, 1},
             row == 0 ? to_rgba8(to_vec3(colour) + 50.0f) : shaded(colour, 1.1f - 0.55f * depth)});
    }
}

void draw_compass(std::vector<Quad>& quads, const Theme& theme, IVec2 top_middle, float yaw) {
    constexpr std::array points{"N"_words, "W"_words, "S"_words, "E"_words};
    constexpr float pixels_a_degree = 0.6f;
    constexpr int half = compass_width / 2;
    const int height = theme.line_height() + 10;
    const Rgba8 dim = shaded(theme.settings.text_colour, 0.5f);
    theme.draw_panel(quads, {top_middle.x - half, top_middle.y, compass_width, height});
    quads.push_back(
        {{top_middle.x - 1, top_middle.y + height - 3, 2, 5}, theme.settings.highlight_colour});
    for (int mark = 0; mark < 360; mark += 30) {
        const auto offset =
            static_cast<int>(std::lround(wrap_degrees(yaw - mark) * pixels_a_degree));
        if (std::abs(offset) > half - 10) continue;
        if (mark % 90 != 0) {
            quads.push_back(
                {{top_middle.x + offset - 1, top_middle.y + height / 2 - 1, 2, 3}, dim});
            continue;
        }
        TextStyle style = mark == 0 ? theme.highlight(Align::Centre) : theme.text(Align::Centre);
        if (std::abs(offset) > half - 15) style.colour = dim;
        draw_text(quads, theme.short_words(points.at(mark / 90)), top_middle + IVec2{offset, 5},
                  style);
    }
}

void draw_pulse(std::vector<Quad>& quads, Rect place, HealthState condition, Rgba8 colour,
                std::uint64_t ticks) {
    const auto worse = static_cast<int>(condition);
    const int period = 34 - 7 * worse;  // pixels
    const float height = static_cast<float>(place.height) / 2 * (1 - 0.2f * worse);
    const auto row_at = [&](int x) {
        return place.y + place.height / 2 -
               static_cast<int>(std::lround(height * heartbeat_at((x + period - 6) % period)));
    };
    const auto head = static_cast<int>(ticks % static_cast<std::uint64_t>(place.width));
    for (int x = 0; x + 1 < place.width; ++x) {
        const float age = static_cast<float>((head - x + place.width) % place.width) / place.width;
        const int from = row_at(x), to = row_at(x + 1);
        quads.push_back({{place.x + x, std::min(from, to), 2, std::max(std::abs(to - from), 1)},
                         shaded(colour, 1 - 0.8f * age)});
    }
}

}  // namespace murk
