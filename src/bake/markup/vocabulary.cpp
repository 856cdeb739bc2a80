#include "bake/markup/vocabulary.hpp"

#include "bake/material/material_baker.hpp"
#include "game/light/light_entity.hpp"

namespace murk {

const Schema& object_keys() {
    static const Schema own{
        flag_key("collide", true, "Solid. Untick for scenery to walk through. Children follow"),
        flag_key("visible", true, "Drawn. Untick for an unseen wall. Children follow"),
        flag_key("shadow", true,
                 "Casts baked shadows. Untick on a light to shine through everything"),
        flag_key("billboard", false, "Turns its front, -Y, to the camera, and is not solid"),
        flag_key("sky", false, "Drawn behind everything, unlit and unfogged"),
        text_key("scatter", Refers::Pattern, "The model or object to copy onto each vertex"),
        number_key("scatter_scale", 0, 0.95, 0, "",
                   "Copies vary in size by this fraction either way"),
        text_key("entity", Refers::Nothing,
                 "The kind of entity: built in, or one of the game's scripts"),
        *find_exact_key(common_entity_keys(), "script"),
        *find_exact_key(common_entity_keys(), "when"),
        *find_exact_key(common_entity_keys(), "unless"),
        blink_key(),
        flag_key("plate", true, "Is in a room's plates. Untick to draw keyed scenery live"),
        text_key("zone", Refers::Camera, "The camera that is live in this volume"),
    };
    static const Schema keys = joined(own, material_keys());
    return keys;
}

const Schema& light_keys() {
    static const Schema keys{
        number_key("flicker", 0, 1, 0, "", "This fraction of the light wavers like a flame"),
        flag_key("dynamic", false, "Not baked: an entity that scripts can move and change"),
    };
    return keys;
}

const Schema& camera_keys() {
    static const Schema keys{
        flag_key("plate", true,
                 "Render a background for this camera. Untick to draw the room live"),
        flag_key("pan", false, "Turns to keep the player in view"),
        number_key("pan_fov", 0, 179, 0, "°",
                   "How much of a painted plate a panning camera shows. 0 is two thirds"),
        text_key("track", Refers::Mesh,
                 "The curve or mesh that it rides beside the player, drawn live"),
    };
    return keys;
}

}  // namespace murk
