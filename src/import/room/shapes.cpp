#include "import/room/shapes.hpp"

#include "import/image/image.hpp"

namespace murk {
namespace {

constexpr float chequer_metres = 2;

/// The side of `box` that is lowest or highest along `axis`.
void add_box_side(SourceMesh& mesh, const Aabb& box, int axis, bool high, bool outwards,
                  RoomMaterial material) {
    const int across = (axis + 1) % 3, along = (axis + 2) % 3;
    if (box.size()[across] == 0 || box.size()[along] == 0) return;
    if (mesh.primitives.empty() || mesh.primitives.back().material != material) {
        mesh.primitives.push_back({material});
    }
    SourcePrimitive& primitive = mesh.primitives.back();
    const auto first = static_cast<std::uint32_t>(primitive.positions.size());
    for (int i = 0; i < 4; ++i) {
        Vec3 corner = high ? box.max : box.min;
        corner[across] = (i == 1 || i == 2 ? box.max : box.min)[across];
        corner[along] = (i >= 2 ? box.max : box.min)[along];
        primitive.positions.push_back(corner);
        primitive.uvs.push_back(Vec2{corner[across], corner[along]} / chequer_metres);
    }
    for (const std::uint32_t i : {0, 1, 2, 0, 2, 3}) {
        primitive.triangles.push_back(first + (high == outwards ? i : 3 - i));
    }
}

}  // namespace

std::vector<SourceMaterial> room_materials() {
    const Ref<Image> image = chequer_image("chequer", 16, 8, {232, 232, 232}, {200, 200, 200});
    return {{"floor", {0.30f, 0.34f, 0.38f, 1}, image},
            {"wall", {0.72f, 0.64f, 0.52f, 1}, image},
            {"entity", {0.55f, 0.25f, 0.12f, 1}, image}};
}

SourceMesh box_mesh(const Aabb& box, RoomMaterial material, float floor_height) {
    SourceMesh mesh;
    for (const int axis : {0, 2, 1}) {
        for (const bool high : {false, true}) {
            const bool is_floor = axis == 1 && high && std::abs(box.max.y - floor_height) < 0.01f;
            add_box_side(mesh, box, axis, high, true, is_floor ? FloorMaterial : material);
        }
    }
    return mesh;
}

SourceMesh floor_mesh(const Aabb& box) {
    SourceMesh mesh;
    add_box_side(mesh, box, 1, false, false, FloorMaterial);
    return mesh;
}

SourceMesh fence_mesh(const Aabb& box) {
    SourceMesh mesh;
    for (const int axis : {0, 2}) {
        for (const bool high : {false, true})
            add_box_side(mesh, box, axis, high, false, WallMaterial);
    }
    return mesh;
}

}  // namespace murk
