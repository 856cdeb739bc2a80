// A Plan from above, with -Z at the top.
#pragma once

#include "ui/map/plan.hpp"
#include "ui/theme.hpp"

namespace murk {

struct PlanView {
    Rect window;
    Vec2 middle;      // X and Z
    float scale = 1;  // pixels a metre
    int storey = 0;

    [[nodiscard]] Vec2 pixel_of(Vec3 place) const;
    [[nodiscard]] Vec2 place_at(IVec2 pixel) const;
    bool operator==(const PlanView&) const = default;
};

/// The view that shows all of it.
PlanView whole_plan(const Plan& plan, Rect window);

/// Other storeys are faint, and lie under the view's own.
void draw_floors(std::vector<Quad>& quads, const Plan& plan, const PlanView& view,
                 const Theme& theme);

enum class MapSign : std::uint8_t { Door, LockedDoor, Exit, SavePoint };

/// `size` is how long a door is each way.
void draw_sign(std::vector<Quad>& quads, MapSign sign, IVec2 middle, IVec2 size,
               const Theme& theme);
void draw_player_arrow(std::vector<Quad>& quads, IVec2 middle, float yaw, Rgba8 colour);

}  // namespace murk
