// Small levels built in code, and ways to read a baked one.
#pragma once

#include "bake/level/bake_level.hpp"
#include "support/files.hpp"

namespace murk::test {

using Primitives = std::vector<SourcePrimitive>;

/// The parallelogram from `corner` along `u` and `v`. Its front is u x v, and its UVs span 0..1.
SourcePrimitive quad(Vec3 corner, Vec3 u, Vec3 v, int material = 0);
/// A square facing up.
SourcePrimitive floor_square(Vec3 centre, float side, int material = 0);
Primitives box(Vec3 min, Vec3 max);
/// A box that faces inwards.
Primitives room(Vec3 min, Vec3 max);
Mat4 moved(Vec3 position, Vec3 scale = Vec3{1}, float yaw = 0);

struct LevelTest : testing::Test {
    /// Both return the new node. The mesh is left out when there are no primitives.
    int add(const std::string& name, Primitives primitives, Properties markup = {},
            const Mat4& world = Mat4{1}, int parent = -1);
    int add_light(const SourceLight& light, Vec3 position, Vec3 direction = -up);
    /// `watts` as in Blender.
    int add_lamp(Vec3 position, float watts);

    void bake();
    [[nodiscard]] std::string messages() const { return describe_all(problems); }
    [[nodiscard]] const PlacedEntity& entity(std::string_view name) const;
    [[nodiscard]] std::vector<Triangle> drawn() const;
    [[nodiscard]] std::vector<Triangle> solid() const;
    /// The red, 0..255, interpolated at `point` on the triangle there that faces along `normal`.
    [[nodiscard]] float shade_at(Vec3 point, Vec3 normal = up) const;

    SourceScene scene{.file = "level.glb", .materials = {{"White"}}};
    LevelContext context;
    Problems problems;
    BakedLevel baked;
};

double total_area(const std::vector<Triangle>& triangles);

}  // namespace murk::test
