// From a file's lights to ours. docs/baking.md gives the mapping.
#pragma once

#include "asset/level.hpp"
#include "collide/box_tree.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

struct Lamp {
    SourceLight source;
    Mat4 world{1};
    Properties markup;
    bool in_watts = false;  // and not in the standard's candela and lux
    Place place;
    std::uint32_t condition = always;
    bool is_entity = false;  // Its entity shines in its place.
};

/// Whether the program that wrote a file is one of Blender's exporters up to 3.3.
bool holds_watts(std::string_view generator);

/// Warns of unlikely strengths, and dims those that would white out all of `bounds`. Lamps that
/// are `as_rendered` in plates are taken as they are, since actors must match those.
std::vector<Light> convert_lamps(const std::vector<Lamp>& lamps, float exposure, const Aabb& bounds,
                                 bool as_rendered, Problems& problems);

/// Gives the parameters of a lamp's entity whatever they lack of its power, colour and shape.
void describe_lamp(const SourceLight& source, bool in_watts, Properties& parameters);

/// Of boxes that hold all that each light can shine on.
BoxTree lit_spaces(const std::vector<Light>& lights);

/// For a level with no light of its own: each way a wall can face gets its own shade, even indoors.
void set_default_light(Level& level, float exposure);

}  // namespace murk
