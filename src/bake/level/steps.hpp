// The steps of `bake_level` that have no types of their own, in order.
#pragma once

#include "asset/level.hpp"
#include "asset/settings.hpp"
#include "bake/level/flatten.hpp"
#include "bake/level/layout.hpp"

namespace murk {

/// Takes what moves out of the layout's meshes, adds it to its entities, and gives their models.
/// Warns of keys that the game cannot follow.
std::vector<Model> lift_out_keyed_scenery(const SourceScene& scene, const LevelContext& context,
                                          Layout& layout, Problems& problems);

/// Somewhere sensible to start among `solid` triangles: roomy, walkable ground within the level,
/// facing the longest view. `backs_show` allows the inside of a shell whose faces point outwards.
Placement choose_spawn(const std::vector<Triangle>& solid, const PlayerSettings& player,
                       bool backs_show);

/// Leaves the level's light white if all of it is painted and it has no lights.
void choose_lights(const Layout& layout, const FlatLevel& flat, const BakeSettings& settings,
                   Level& level, Problems& problems);

/// Mends every surface, splits long edges and those that the light needs, and lights the vertices.
void split_and_light(FlatLevel& flat, const Level& level, const LevelContext& context,
                     const std::string& file, Problems& problems);

/// Shares the scenery and billboards among cubic cells, each triangle whole to the cell that holds
/// its centre. Fills in the chunks, and the level's list of their bounds.
void make_chunks(const FlatLevel& flat, float chunk_size, BakedLevel& baked);

/// Returns boxes round the sides of the chunks that have a condition, and over their ground.
std::vector<SwitchedObstacle> switched_obstacles(const std::vector<Chunk>& chunks,
                                                 const PlayerSettings& player);

}  // namespace murk
