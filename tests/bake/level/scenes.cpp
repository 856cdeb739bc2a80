#include "bake/level/scenes.hpp"

namespace murk::test {

SourcePrimitive quad(Vec3 corner, Vec3 u, Vec3 v, int material) {
    return {.material = material,
            .positions = {corner, corner + u, corner + u + v, corner + v},
            .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
            .triangles = {0, 1, 2, 0, 2, 3}};
}

SourcePrimitive floor_square(Vec3 centre, float side, int material) {
    return quad(centre + Vec3{-side, 0, side} / 2.0f, {side, 0, 0}, {0, 0, -side}, material);
}

Primitives box(Vec3 min, Vec3 max) {
    const Vec3 x{max.x - min.x, 0, 0}, y{0, max.y - min.y, 0}, z{0, 0, max.z - min.z};
    return {quad(min, x, z),     quad(min, y, x),     quad(min, z, y),
            quad(min + y, z, x), quad(min + z, x, y), quad(min + x, y, z)};
}

Primitives room(Vec3 min, Vec3 max) {
    return box(max, min);
}

Mat4 moved(Vec3 position, Vec3 scale, float yaw) {
    Mat4 matrix = Placement{position, look_rotation(yaw)}.matrix();
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= scale[axis];
    return matrix;
}

int LevelTest::add(const std::string& name, Primitives primitives, Properties markup,
                   const Mat4& world, int parent) {
    SourceNode node{
        .name = name, .parent = parent, .world = world, .properties = std::move(markup)};
    if (!primitives.empty()) {
        node.mesh = int(scene.meshes.size());
        scene.meshes.push_back({name, std::move(primitives)});
    }
    scene.nodes.push_back(node);
    return int(scene.nodes.size()) - 1;
}

int LevelTest::add_light(const SourceLight& light, Vec3 position, Vec3 direction) {
    const Placement placement{position, look_rotation(yaw_of(direction), pitch_of(direction))};
    const int node = add("Lamp", {}, {}, placement.matrix());
    scene.nodes[node].light = int(scene.lights.size());
    scene.lights.push_back(light);
    return node;
}

int LevelTest::add_lamp(Vec3 position, float watts) {
    return add_light({.intensity = watts * 683 / (4 * pi)}, position);
}

void LevelTest::bake() {
    problems = {};
    baked = bake_level(scene, context, problems);
    validate(baked.level);
    for (const Chunk& chunk : baked.chunks) validate(chunk, baked.level);
}

const PlacedEntity& LevelTest::entity(std::string_view name) const {
    for (const PlacedEntity& placed : baked.level.entities) {
        if (placed.name == name) return placed;
    }
    throw std::runtime_error{"no entity " + std::string{name} + "\n" + messages()};
}

std::vector<Triangle> LevelTest::drawn() const {
    std::vector<Triangle> triangles;
    for (const Chunk& chunk : baked.chunks) {
        const auto at = [&](std::size_t i) {
            return chunk.mesh.vertices[chunk.mesh.indices[i]].position;
        };
        for (std::size_t i = 0; i < chunk.mesh.indices.size(); i += 3) {
            triangles.push_back({at(i), at(i + 1), at(i + 2)});
        }
    }
    return triangles;
}

std::vector<Triangle> LevelTest::solid() const {
    std::vector<Triangle> triangles;
    for (const Chunk& chunk : baked.chunks) {
        triangles.insert(triangles.end(), chunk.solid.triangles.begin(),
                         chunk.solid.triangles.end());
    }
    return triangles;
}

float LevelTest::shade_at(Vec3 point, Vec3 normal) const {
    for (const Chunk& chunk : baked.chunks) {
        const Mesh& mesh = chunk.mesh;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const Vertex &a = mesh.vertices[mesh.indices[i]],
                         &b = mesh.vertices[mesh.indices[i + 1]],
                         &c = mesh.vertices[mesh.indices[i + 2]];
            const auto share = [&](const Vertex& from, const Vertex& to) {
                return glm::dot(Triangle{point, from.position, to.position}.cross(), normal);
            };
            const Vec3 shares{share(b, c), share(c, a), share(a, b)};
            const float sum = shares.x + shares.y + shares.z;
            if (sum < 1e-6f || std::min({shares.x, shares.y, shares.z}) < -1e-5f * sum ||
                std::abs(glm::dot(a.position - point, normal)) > 1e-3f) {
                continue;
            }
            return glm::dot(shares, Vec3{a.colour.r, b.colour.r, c.colour.r}) / sum;
        }
    }
    throw std::runtime_error{"nothing is drawn there"};
}

double total_area(const std::vector<Triangle>& triangles) {
    double area = 0;
    for (const Triangle& triangle : triangles) area += glm::length(triangle.cross()) / 2;
    return area;
}

}  // namespace murk::test
