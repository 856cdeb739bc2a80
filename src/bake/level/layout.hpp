// What a level's objects stand for once their markup is obeyed and scatters are multiplied out.
#pragma once

#include "bake/level/bake_level.hpp"
#include "bake/light/lamps.hpp"
#include "bake/room/bake_room.hpp"

namespace murk {

/// What children inherit.
struct ObjectFlags {
    bool collide = true;
    bool visible = true;
    bool shadow = true;
    bool sky = false;
    bool billboard = false;  // passes only from a scatter to its copies
    int mover = -1;          // the door, lift or cart that this is part of, in Layout::entities
    int entity = -1;         // the nearest entity that this is, or hangs from, likewise
    std::uint32_t condition = always;  // into Layout::conditions
};

struct PlacedMesh {
    const SourceScene* scene = nullptr;
    const SourceNode* node = nullptr;
    Mat4 world{1};
    ObjectFlags flags;
    Properties overrides;  // for its materials
    bool scattered = false;

    [[nodiscard]] const SourceMesh& mesh() const { return scene->meshes[node->mesh]; }
};

struct Layout {
    std::vector<PlacedMesh> meshes;
    std::vector<Lamp> lights;
    std::vector<PlacedEntity> entities;
    std::vector<MarkedZone> zones;
    std::vector<Condition> conditions;
    std::vector<Ref<SourceScene>> models;  // keeps what the above point into
};

Layout lay_out(const SourceScene& scene, const LevelContext& context, Problems& problems);

}  // namespace murk
