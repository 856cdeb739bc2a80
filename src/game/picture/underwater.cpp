#include "game/picture/underwater.hpp"

#include "game/movement/player_body.hpp"

namespace murk {

void tint_underwater(const World& world, Frame& frame) {
    const Entity water = water_at(world, frame.view.eye.position);
    if (water == no_entity) return;
    if (const auto colour = parse_colour(world.identity_of(water).values().text("colour")))
        frame.quads.push_back(
            {.place = whole_interface, .colour = *colour, .blend = Blend::Average});
}

}  // namespace murk
