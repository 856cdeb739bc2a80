// Draws a MapLayout from above, with -Z at the top.
#pragma once

#include "game/base/entity_kind.hpp"
#include "ui/map/map_layout.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

struct MapView {
    Rect window;
    Vec2 middle;      // X and Z
    float scale = 1;  // pixels a metre
    int storey = 0;

    [[nodiscard]] Vec2 pixel_of(Vec3 place) const;
    [[nodiscard]] Vec2 place_at(IVec2 pixel) const;
    bool operator==(const MapView&) const = default;
};

/// Returns the view that shows the whole layout.
MapView whole_map_view(const MapLayout& plan, Rect window);

/// Draws the floors, over any aerial view. Other storeys are faint, and lie under the view's own.
void draw_floors(std::vector<Quad>& quads, const MapLayout& plan, const MapView& view,
                 const Theme& theme);

/// Draws a landmark's sign. `size` is a door's length each way.
void draw_sign(std::vector<Quad>& quads, MapSign sign, IVec2 middle, IVec2 size,
               const Theme& theme);
void draw_player_arrow(std::vector<Quad>& quads, IVec2 middle, float yaw, Rgba8 colour);

}  // namespace murk
