#include "ui/map/map_picture.hpp"

#include <algorithm>

namespace murk {
namespace {

/// Collects overlapping fills as pixels, and then turns each run of them into one quad.
class MapCanvas {
public:
    explicit MapCanvas(Rect window)
        : window_(window), pixels_(static_cast<std::size_t>(window.width) * window.height) {}

    void fill(IVec2 from, IVec2 to, Rgba8 colour) {
        const IVec2 corner{window_.x, window_.y};
        const IVec2 low = glm::max(from - corner, 0);
        const IVec2 high = glm::min(to - corner, IVec2{window_.width, window_.height});
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) pixels_[y * window_.width + x] = colour;
        }
    }

    void draw(std::vector<Quad>& quads) const {
        for (int y = 0; y < window_.height; ++y) {
            for (int x = 0, end = 0; x < window_.width; x = end) {
                const std::optional<Rgba8>& colour = pixels_[y * window_.width + x];
                while (end < window_.width && pixels_[y * window_.width + end] == colour) ++end;
                if (colour) quads.push_back({{window_.x + x, window_.y + y, end - x, 1}, *colour});
            }
        }
    }

private:
    Rect window_;
    std::vector<std::optional<Rgba8>> pixels_;
};

/// Returns a tile's top left pixel, and the one past its bottom right.
std::pair<IVec2, IVec2> corners_of(const Tile& tile, const MapLayout& plan, const MapView& view) {
    const auto corner = [&](IVec2 square) {
        return IVec2{glm::floor(view.pixel_of(Vec3{square.x, 0, square.y} * plan.tile_size))};
    };
    return {corner(tile.square), corner(tile.square + 1)};
}

void paint_storey(MapCanvas& canvas, const MapLayout& plan, const MapView& view, const Theme& theme,
                  bool own) {
    const auto is_wanted = [&](const Tile& tile) {
        return !tile.is_outdoors && (plan.storey_at(tile.height) == view.storey) == own;
    };
    float lowest = infinity, highest = -infinity;
    for (const Tile& tile : plan.tiles) {
        lowest = std::min(lowest, tile.height);
        highest = std::max(highest, tile.height);
    }
    for (const Tile& tile : plan.tiles) {
        if (!is_wanted(tile)) continue;
        // Higher ground is lighter, in a few steps like contours.
        constexpr float steps = 4;
        const float rise =
            std::round((tile.height - lowest) / std::max(highest - lowest, 3.0f) * steps);
        const auto [from, to] = corners_of(tile, plan, view);
        canvas.fill(from, to,
                    theme.muted(theme.settings.border_colour, own ? 0.45f + 0.07f * rise : 0.26f));
    }

    const Rgba8 ink = theme.muted(theme.settings.text_colour, own ? 0.8f : 0.32f);
    // Composite video washes out an upright of one pixel, but a small plan has no room for two.
    const int thick = view.scale >= 4 ? 2 : 1;
    for (const Tile& tile : plan.tiles) {
        if (tile.walls == 0 || !is_wanted(tile)) continue;
        const auto [from, to] = corners_of(tile, plan, view);
        const std::array<std::pair<IVec2, IVec2>, 4> edges{
            {{{to.x, from.y}, {to.x + thick, to.y}},
             {{from.x - thick, from.y}, {from.x, to.y}},
             {{from.x, to.y}, {to.x, to.y + thick}},
             {{from.x, from.y - thick}, {to.x, from.y}}}};
        for (std::size_t side = 0; side < edges.size(); ++side) {
            if ((tile.walls >> side & 1) != 0)
                canvas.fill(edges[side].first, edges[side].second, ink);
        }
    }
}

/// Whatever stands above its surroundings is edged with a dark line, which outlines houses, bridges
/// and cliffs at any scale.
Quad aerial_picture(const AerialView& aerial, const MapView& view, Rgba8 backing) {
    const Rect window = view.window;
    const float pixel = 1 / view.scale, least_step = 1 + pixel;  // metres
    Texture picture{window.width, window.height};
    const Vec2 origin = view.pixel_of({}) - Vec2{window.x, window.y};
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            const Vec2 place = (Vec2{x, y} + 0.5f - origin) * pixel;
            const AerialView::Cell cell = aerial.at(place);
            const bool is_at_foot = std::ranges::any_of(tile_sides, [&](IVec2 side) {
                return aerial.at(place + Vec2{side} * pixel).height > cell.height + least_step;
            });
            const float shown = cell.height > -infinity ? static_cast<float>(cell.shown) / 255 : 0;
            const Vec3 colour = to_vec3(cell.colour) * (is_at_foot ? 0.3f : 1);
            const glm::ivec3 bits{glm::mix(to_vec3(backing), colour, shown) / 8.0f};
            picture.texels.push_back(
                static_cast<Texel>(bits.r | bits.g << 5 | bits.b << 10 | texel_blend_bit));
        }
    }
    return {
        window, {128, 128, 128}, share(std::move(picture)), {0, 0, window.width, window.height}};
}

/// Draws shapes edged in black, so that they stand clear of floor and walls.
void draw_edged(std::vector<Quad>& quads, std::span<const Rect> parts, Rgba8 colour) {
    for (const auto& [x, y, width, height] : parts)
        quads.push_back({.place = {x - 1, y - 1, width + 2, height + 2}});
    for (const Rect& part : parts) quads.push_back({part, colour});
}

Vec2 middle_of_window(Rect window) {
    return {window.x + window.width / 2, window.y + window.height / 2};
}

}  // namespace

Vec2 MapView::pixel_of(Vec3 place) const {
    // The middle is rounded separately, so that the plan does not shimmer as it is moved.
    return middle_of_window(window) + Vec2{place.x, place.z} * scale - glm::round(middle * scale);
}

Vec2 MapView::place_at(IVec2 pixel) const {
    return middle + (Vec2{pixel} - middle_of_window(window)) / scale;
}

MapView whole_map_view(const MapLayout& plan, Rect window) {
    Vec2 low{infinity}, high{-infinity};
    for (const Tile& tile : plan.tiles) {
        low = glm::min(low, Vec2{tile.square} * plan.tile_size);
        high = glm::max(high, Vec2{tile.square + 1} * plan.tile_size);
    }
    if (plan.tiles.empty()) return {window};
    constexpr int margin = 12;  // pixels, for signs at the edge
    const Vec2 fits = Vec2{window.width - margin, window.height - margin} / (high - low);
    const float largest = plan.level->fixed_cameras ? 16 : 8;
    return {window, (low + high) / 2.0f, std::min({fits.x, fits.y, largest})};
}

void draw_floors(std::vector<Quad>& quads, const MapLayout& plan, const MapView& view,
                 const Theme& theme) {
    if (!plan.aerial.empty())
        quads.push_back(aerial_picture(plan.aerial, view, theme.settings.panel_colour));
    MapCanvas canvas{view.window};
    for (const bool own : {false, true}) paint_storey(canvas, plan, view, theme, own);
    canvas.draw(quads);
}

void draw_sign(std::vector<Quad>& quads, MapSign sign, IVec2 middle, IVec2 size,
               const Theme& theme) {
    constexpr Rgba8 red{232, 72, 56}, green{112, 216, 128}, blue{128, 192, 255};
    const int x = middle.x, y = middle.y;
    if (sign == MapSign::Exit) {
        const std::array<Rect, 3> diamond{
            {{x - 1, y - 3, 2, 6}, {x - 2, y - 2, 4, 4}, {x - 3, y - 1, 6, 2}}};
        draw_edged(quads, diamond, green);
    } else if (sign == MapSign::SavePoint) {
        const std::array<Rect, 2> cross{{{x - 1, y - 3, 2, 6}, {x - 3, y - 1, 6, 2}}};
        draw_edged(quads, cross, blue);
    } else {
        constexpr int shortest = 5, longest = 48, thickness = 3;
        const int length = std::clamp(std::max(size.x, size.y), shortest, longest);
        const IVec2 bar = size.x >= size.y ? IVec2{length, thickness} : IVec2{thickness, length};
        const Rect place{x - bar.x / 2, y - bar.y / 2, bar.x, bar.y};
        draw_edged(quads, {&place, 1},
                   sign == MapSign::Door ? theme.settings.highlight_colour : red);
    }
}

void draw_player_arrow(std::vector<Quad>& quads, IVec2 middle, float yaw, Rgba8 colour) {
    const Vec3 facing = look_direction(yaw);
    const Vec2 ahead{facing.x, facing.z}, aside{-facing.z, facing.x};
    constexpr int radius = 6;
    std::array<Rect, (2 * radius + 1) * (2 * radius + 1)> pixels;
    std::size_t count = 0;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const float along = glm::dot(Vec2{x, y}, ahead);
            const float across = std::abs(glm::dot(Vec2{x, y}, aside));
            // A point in front and a notch behind.
            if (across < (5.5f - along) * 0.46f && along > -2.2f - across * 0.6f)
                pixels[count++] = {middle.x + x, middle.y + y, 1, 1};
        }
    }
    draw_edged(quads, std::span{pixels}.first(count), colour);
}

}  // namespace murk
