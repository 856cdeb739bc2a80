#include "frame/draw_list.hpp"

#include <algorithm>
#include <tuple>

namespace murk {
namespace {

class BatchJudge {
public:
    BatchJudge(const View& view, const LookSettings& look, float draw_distance)
        : frustum_(view, draw_distance),
          eye_(view.eye.position),
          // Twice the near plane's distance, to be safe from rounding.
          clipping_depth_(2 * view.projection[3][2] / (view.projection[2][2] - 1)),
          dissolving_depth_(draw_distance * (1 - dissolving_fraction)),
          // A little under the shader's figure: an edge that it splits must never be drawn whole
          // by a neighbour.
          warp_(look.tessellate ? look.warp * 0.99f : 0) {}

    [[nodiscard]] std::optional<Draw> judge(const Batch& batch, const Material& material) const {
        if (!frustum_.touches(batch.bounds)) return std::nullopt;
        const Vec2 depths = frustum_.depth_range(batch.bounds);
        const bool splits = warp_ > 0 && batch.longest_edge > warp_ * batch.bounds.distance(eye_);
        return Draw{
            .material = &material,
            .first_index = batch.first_index,
            .index_count = batch.index_count,
            .near = splits || depths.x<clipping_depth_, .dissolves = depths.y> dissolving_depth_,
            .distance = glm::distance(batch.bounds.centre(), eye_)};
    }

private:
    Frustum frustum_;
    Vec3 eye_;
    float clipping_depth_;
    float dissolving_depth_;
    float warp_;
};

void append_joined(std::vector<Draw>& draws, const Draw& draw) {
    if (!draws.empty()) {
        Draw& last = draws.back();
        if (last.still == draw.still && last.material == draw.material && last.near == draw.near &&
            last.dissolves == draw.dissolves &&
            last.first_index + last.index_count == draw.first_index) {
            last.index_count += draw.index_count;
            last.distance = std::min(last.distance, draw.distance);
            return;
        }
    }
    draws.push_back(draw);
}

void plan_sky(std::vector<Draw>& draws, const Frame& frame) {
    if (!frame.look.sky || !frame.sky.mesh) return;
    const BatchJudge judge{
        {{{}, frame.view.eye.rotation}, frame.view.projection}, frame.look, infinity};
    for (const Batch& batch : frame.sky.mesh->batches) {
        if (auto draw = judge.judge(batch, frame.sky.materials[batch.material])) {
            draw->still = &frame.sky.mesh;
            append_joined(draws, *draw);
        }
    }
}

}  // namespace

void DrawList::plan(const Frame& frame) {
    sky.clear();
    opaque.clear();
    blended.clear();
    plan_sky(sky, frame);

    const BatchJudge judge{frame.view, frame.look, frame.draw_distance()};
    std::uint32_t mesh_order = 0;
    const auto add = [&](const Ref<Mesh>* still, const Batch& batch, const Material& material) {
        std::optional<Draw> draw = judge.judge(batch, material);
        if (!draw) return;
        draw->still = still;
        draw->mesh_order = mesh_order;
        if (material.blend == Blend::Opaque) {
            append_joined(opaque, *draw);
        } else {
            blended.push_back(*draw);
        }
    };
    for (const StillMesh& still : frame.still) {
        for (const Batch& batch : still.mesh->batches) {
            add(&still.mesh, batch, still.materials[batch.material]);
        }
        ++mesh_order;
    }
    for (const Batch& batch : frame.moving.mesh.batches) {
        add(nullptr, batch, *frame.moving.materials[batch.material]);
    }

    // Near to far within each shader, so that the depth test saves the most work.
    std::ranges::sort(opaque, {}, [](const Draw& d) {
        return std::tuple{d.material->decal, !d.near,      d.dissolves,
                          d.distance,        d.mesh_order, d.first_index};
    });
    std::ranges::sort(blended, {}, [](const Draw& d) {
        return std::tuple{!d.material->decal, -d.distance, d.mesh_order, d.first_index};
    });
}

std::size_t DrawList::triangle_count() const {
    std::size_t indices = 0;
    for (const auto* draws : {&sky, &opaque, &blended}) {
        for (const Draw& draw : *draws) indices += draw.index_count;
    }
    return indices / 3;
}

}  // namespace murk
