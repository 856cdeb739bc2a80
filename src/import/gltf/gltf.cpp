#include "import/gltf/gltf.hpp"

#include "import/gltf/scene_parts.hpp"

namespace murk {
namespace {

struct MeshExtent {
    Aabb bounds;
    std::size_t triangles = 0;
    std::size_t vertices = 0;
};

MeshExtent extent_of(const SourceMesh& mesh) {
    MeshExtent extent;
    for (const SourcePrimitive& primitive : mesh.primitives) {
        for (const Vec3& position : primitive.positions) extent.bounds.add(position);
        extent.triangles += primitive.triangles.size() / 3 + primitive.edges.size() / 2;
        extent.vertices += primitive.positions.size();
    }
    return extent;
}

bool is_within_reach(Vec3 point) {
    constexpr float reach = 1e9f;
    return glm::all(glm::lessThanEqual(glm::abs(point), Vec3{reach}));
}

/// Transforms multiply and meshes are shared, so sound parts can still make an impossible whole.
void check_extent(gltf::Document& document, const SourceScene& scene) {
    constexpr std::size_t most_triangles = 10'000'000;
    std::vector<MeshExtent> extents(scene.meshes.size());
    std::ranges::transform(scene.meshes, extents.begin(), extent_of);
    MeshExtent total;
    for (const SourceNode& node : scene.nodes) {
        const MeshExtent extent = node.mesh < 0 ? MeshExtent{} : extents[node.mesh];
        const Aabb box = transform_box(node.world, extent.bounds);
        bool fits =
            is_within_reach(node.local.scale) &&
            (extent.vertices == 0 || (is_within_reach(box.min) && is_within_reach(box.max)));
        for (int i = 0; i < 4; ++i) fits = fits && is_within_reach(Vec3{node.world[i]});
        if (!fits) {
            document.subject = gltf::subject_of("node", node.name, 0);
            document.refuse("it reaches over a million kilometres; check its position and scale");
        }
        total.triangles += extent.triangles;
        total.vertices += extent.vertices;
    }
    if (total.triangles > most_triangles || total.vertices > 3 * most_triangles) {
        document.subject.clear();
        document.refuse(
            format_text("the scene has {} triangles and {} vertices, counting every "
                        "copy, and the limits are 10 and 30 million; simplify it",
                        total.triangles, total.vertices));
    }
}

}  // namespace

SourceScene read_gltf(const Path& path, Problems& problems) {
    gltf::Document document{path, problems};
    SourceScene scene{
        path.string(),
        std::string{gltf::text_in(gltf::member(document.root(), "asset", "generator"))}};
    const std::vector<int> placed = gltf::read_nodes(document, scene);
    gltf::read_skins(document, placed, scene);
    check_extent(document, scene);
    gltf::read_clips(document, placed, scene);
    scene.plate_light = gltf::read_plate_light(document);
    scene.companions = std::move(document.companions);
    return scene;
}

}  // namespace murk
