#include "cli/budget/budget.hpp"

#include <set>

#include "collide/collision_mesh.hpp"
#include "frame/view.hpp"
#include "game/base/rails.hpp"
#include "game/kinds.hpp"

namespace murk {
namespace {

std::size_t triangles_of(const Model& model) {
    std::size_t count = 0;
    for (const ModelPart& part : model.parts) count += part.shape->indices.size() / 3;
    return count;
}

/// Spreads over the ground in strides of a metre, from the spawns and whatever is to be met.
std::vector<Vec3> standing_places(const LevelContents& contents) {
    constexpr std::size_t most_places = 40'000;
    constexpr float highest_rise = 1, deepest_drop = 3;  // metres in a stride
    std::vector<Triangle> triangles;
    for (const Chunk& chunk : contents.chunks)
        triangles.insert(triangles.end(), chunk.solid.triangles.begin(),
                         chunk.solid.triangles.end());
    const CollisionMesh solid{std::move(triangles)};
    const float steepest = portable::cos(glm::radians(contents.settings.player.slope_limit));

    std::vector<Vec3> places;
    std::set<std::array<long, 3>> reached;
    const auto cell_of = [](Vec3 at) {
        return std::array{std::lround(at.x), std::lround(at.y / 2), std::lround(at.z)};
    };
    for (const PlacedEntity& entity : contents.level->entities) {
        if (!is_a(entity, spawn_kind) && !is_a(entity, enemy_kind) && !is_a(entity, npc_kind))
            continue;
        if (reached.insert(cell_of(entity.placement.position)).second)
            places.push_back(entity.placement.position);
    }
    for (std::size_t i = 0; i < places.size() && places.size() < most_places; ++i) {
        const Vec3 from = places[i] + up * highest_rise;
        for (const Vec3& stride : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
            if (solid.blocks({from, stride, 1})) continue;
            const auto ground = solid.cast_ray({from + stride, -up, highest_rise + deepest_drop});
            if (!ground || ground->normal.y < steepest) continue;
            const Vec3 feet = from + stride - up * ground->distance;
            if (reached.insert(cell_of(feet)).second) places.push_back(feet);
        }
    }
    return places;
}

class TriangleCounter {
public:
    /// By whole batches is quick, and good for choosing the views that are worth counting exactly.
    enum class Precision : std::uint8_t { Batches, Triangles };

    TriangleCounter(const LevelContents& contents, const View& view, Precision precision,
                    bool plated = false)
        : contents_(contents),
          eye_(view.eye.position),
          frustum_(view, contents.settings.look.fog && !plated ? contents.settings.look.fog_far
                                                               : infinity),
          precision_(precision),
          plated_(plated) {}

    [[nodiscard]] std::size_t count() const {
        const Level& level = *contents_.level;
        std::size_t count = contents_.hero ? triangles_of(*contents_.hero) : 0;
        for (std::size_t i = 0; i < contents_.chunks.size(); ++i) {
            if (!frustum_.touches(level.chunks[i])) continue;
            if (!plated_) count += in_scenery(contents_.chunks[i].mesh);
            for (const Billboard& billboard : contents_.chunks[i].billboards) {
                if (frustum_.touches({billboard.pivot, billboard.pivot}))
                    count += billboard.mesh.indices.size() / 3;
            }
        }
        for (const PlacedEntity& entity : level.entities) {
            if (!entity.mesh.indices.empty() && sees(entity, entity.volume))
                count += entity.mesh.indices.size() / 3;
        }
        for (const auto& [entity, model] : contents_.figures) {
            if (sees(*entity,
                     {model->bounds.min * entity->scale, model->bounds.max * entity->scale}))
                count += triangles_of(*model);
        }
        return count;
    }

private:
    [[nodiscard]] bool sees(const PlacedEntity& entity, const Aabb& box) const {
        return !box.empty() && frustum_.touches(transform_box(entity.placement.matrix(), box));
    }

    [[nodiscard]] std::size_t in_scenery(const Mesh& mesh) const {
        std::size_t count = 0;
        for (const Batch& batch : mesh.batches) {
            if (!frustum_.touches(batch.bounds)) continue;
            count +=
                precision_ == Precision::Batches ? batch.index_count / 3 : in_batch(mesh, batch);
        }
        return count;
    }

    [[nodiscard]] std::size_t in_batch(const Mesh& mesh, const Batch& batch) const {
        const bool double_sided = contents_.level->materials[batch.material].double_sided;
        const auto corner = [&](std::uint32_t i) {
            return mesh.vertices[mesh.indices[batch.first_index + i]].position;
        };
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < batch.index_count; i += 3) {
            const Triangle triangle{corner(i), corner(i + 1), corner(i + 2)};
            const bool faces_eye =
                double_sided || glm::dot(triangle.cross(), eye_ - triangle.a) > 0;
            if (faces_eye && frustum_.touches(triangle.bounds())) ++count;
        }
        return count;
    }

    const LevelContents& contents_;
    Vec3 eye_;
    Frustum frustum_;
    Precision precision_;
    bool plated_;
};

/// Samples what a camera may show: some of its keys, or its view of the ends of each of its zones.
std::vector<View> views_through(const Level& level, const Camera& camera) {
    constexpr std::size_t most = 16;
    std::vector<View> views;
    for (std::size_t i = 0; i < camera.keys.size(); i += camera.keys.size() / most + 1)
        views.push_back({camera.keys[i].eye, camera.keys[i].projection});
    const Rails rails{camera.track};
    for (const Zone& zone : level.zones) {
        if (!camera.pan || &level.cameras[zone.camera] != &camera || views.size() >= most) continue;
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 point =
                zone.placement.to_world(glm::mix(zone.box.centre(), zone.box.corner(corner), 0.8f));
            const Vec3 eye = camera.track.points.empty() ? camera.eye.position
                                                         : rails.point(rails.nearest(point));
            views.push_back({{eye, look_rotation(yaw_of(point - eye), pitch_of(point - eye))},
                             camera.projection});
        }
    }
    if (views.empty()) views.push_back({camera.eye, camera.projection});
    return views;
}

std::vector<BusiestView> camera_views(const LevelContents& contents) {
    std::vector<BusiestView> views;
    for (const Camera& camera : contents.level->cameras) {
        for (const View& view : views_through(*contents.level, camera)) {
            const TriangleCounter counter{contents, view, TriangleCounter::Precision::Triangles,
                                          camera.plate != nullptr};
            views.push_back(
                {counter.count(), camera.name, view.eye.position, yaw_of(view.forward())});
        }
    }
    return views;
}

std::vector<BusiestView> standing_views(const LevelContents& contents) {
    constexpr std::size_t most_sampled = 200, most_counted = 24;
    const PlayerSettings& player = contents.settings.player;
    const auto count = [&](BusiestView& view, TriangleCounter::Precision precision) {
        const View seen{{view.eye, look_rotation(view.yaw)}, perspective(player.fov)};
        view.triangles = TriangleCounter{contents, seen, precision}.count();
    };
    const std::vector<Vec3> places = standing_places(contents);
    std::vector<BusiestView> views;
    for (std::size_t i = 0; i < places.size(); i += places.size() / most_sampled + 1) {
        for (int yaw = -135; yaw <= 180; yaw += 45) {
            views.push_back({0, "", places[i] + up * player.eye_height, static_cast<float>(yaw)});
            count(views.back(), TriangleCounter::Precision::Batches);
        }
    }
    std::ranges::stable_sort(views, std::greater{}, &BusiestView::triangles);
    views.resize(std::min(views.size(), most_counted));
    for (BusiestView& view : views) count(view, TriangleCounter::Precision::Triangles);
    return views;
}

}  // namespace

BusiestView busiest_view(const LevelContents& contents) {
    const std::vector<BusiestView> views =
        contents.level->fixed_cameras ? camera_views(contents) : standing_views(contents);
    return views.empty() ? BusiestView{} : std::ranges::max(views, {}, &BusiestView::triangles);
}

}  // namespace murk
