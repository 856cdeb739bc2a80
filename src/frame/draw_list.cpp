#include "frame/draw_list.hpp"

#include <algorithm>
#include <bit>

namespace murk {
namespace {

/// Decals go after all that they could lie on, and before all that could be in front.
enum class Layer { Opaque, OpaqueDecal, BlendedDecal, Blended };

Layer layer_of(const Material& material) {
    if (material.blend == Blend::Opaque) return material.decal ? Layer::OpaqueDecal : Layer::Opaque;
    return material.decal || material.second_pass ? Layer::BlendedDecal : Layer::Blended;
}

}  // namespace

void DrawList::clear() {
    mesh.vertices.clear();
    mesh.indices.clear();
    sky.clear();
    opaque.clear();
    blended.clear();
    foremost.clear();
}

void DrawList::plan(const Frame& frame) {
    clear();
    plan_sky(frame);

    gather(frame);
    sort_batches();
    occlusion_.find(frame, batches_, texels_);
    culler_.begin(frame.view, frame.look);
    auto first = batches_.begin();
    while (first != batches_.end() && layer_of(*first->material) != Layer::Blended) {
        const Material& material = *first->material;
        const auto last = std::find_if(first, batches_.end(), [&](const VisibleBatch& visible) {
            return visible.material != &material;
        });
        add_run({first, last}, material.blend == Blend::Opaque ? opaque : blended,
                material.decal ? nullptr : &occlusion_);
        first = last;
    }
    add_blended({first, batches_.end()}, frame.view, blended);
    plan_foremost(frame);
}

void DrawList::plan_foremost(const Frame& frame) {
    const MovingMesh& layer = frame.foremost;
    batches_.clear();
    for (const Batch& batch : layer.mesh.batches) {
        const VisibleBatch visible{&layer.mesh, &batch, layer.materials[batch.material]};
        if (visible.material->blend == Blend::Opaque)
            add_run({&visible, 1}, foremost);
        else
            batches_.push_back(visible);
    }
    add_blended(batches_, frame.view, foremost);
}

void DrawList::plan_sky(const Frame& frame) {
    if (!frame.look.sky || !frame.sky.mesh) return;
    culler_.begin({{{}, frame.view.eye.rotation}, frame.view.projection}, frame.look);
    for (const Batch& batch : frame.sky.mesh->batches) {
        const VisibleBatch visible{frame.sky.mesh, &batch, &frame.sky.materials[batch.material]};
        add_run({&visible, 1}, sky);
    }
}

void DrawList::gather(const Frame& frame) {
    const Frustum frustum{frame.view, frame.draw_distance()};
    const auto consider = [&](const Mesh& source, const Batch& batch, const Material& material) {
        if (!frustum.touches(batch.bounds)) return;
        batches_.push_back({&source, &batch, &material,
                            glm::distance(batch.bounds.centre(), frame.view.eye.position),
                            static_cast<std::uint32_t>(batches_.size())});
    };
    batches_.clear();
    for (const StillMesh& still : frame.still) {
        for (const Batch& batch : still.mesh->batches)
            consider(*still.mesh, batch, still.materials[batch.material]);
    }
    for (const Batch& batch : frame.moving.mesh.batches) {
        consider(frame.moving.mesh, batch, *frame.moving.materials[batch.material]);
    }
}

/// Opaque batches go by material, and near things first, so that the depth test saves the most
/// work. Blended ones go from far to near.
void DrawList::sort_batches() {
    const auto is_nearer = [](const VisibleBatch* a, const VisibleBatch* b) {
        return std::pair{a->sort_key, a->order} < std::pair{b->sort_key, b->order};
    };
    const auto find_material = [&](const VisibleBatch& visible) {
        return std::ranges::find(nearest_, visible.material, &VisibleBatch::material);
    };
    nearest_.clear();
    for (VisibleBatch& visible : batches_) {
        // The bits of floats that are not negative are in the same order as their values.
        visible.sort_key = std::bit_cast<std::uint32_t>(visible.distance);
        if (const auto found = find_material(visible); found == nearest_.end()) {
            nearest_.push_back(&visible);
        } else if (is_nearer(&visible, *found)) {
            *found = &visible;
        }
    }
    std::ranges::sort(nearest_, is_nearer);
    for (VisibleBatch& visible : batches_) {
        if (visible.material->blend == Blend::Opaque) {
            visible.sort_key |=
                static_cast<std::uint64_t>(find_material(visible) - nearest_.begin()) << 32;
        } else {
            visible.sort_key ^= 0xffffffff;
        }
        visible.sort_key |= static_cast<std::uint64_t>(layer_of(*visible.material)) << 62;
    }
    std::ranges::sort(batches_, is_nearer, [](const VisibleBatch& visible) { return &visible; });
}

void DrawList::add_run(std::span<const VisibleBatch> run, std::vector<Draw>& draws,
                       const Occlusion* occlusion) {
    const bool has_holes = texels_.of(*run.front().material).holes;
    auto close_draw = [&, first = mesh.indices.size()](bool near) mutable {
        if (mesh.indices.size() == first) return;
        draws.push_back({run.front().material, static_cast<std::uint32_t>(first),
                         static_cast<std::uint32_t>(mesh.indices.size() - first), near, has_holes});
        first = mesh.indices.size();
    };
    near_indices_.clear();
    for (const VisibleBatch& visible : run) {
        if (!visible.hidden) culler_.cull(visible, occlusion, mesh, near_indices_);
    }
    close_draw(false);
    mesh.indices.insert(mesh.indices.end(), near_indices_.begin(), near_indices_.end());
    close_draw(true);
}

void DrawList::add_blended(std::span<const VisibleBatch> batches, const View& view,
                           std::vector<Draw>& draws) {
    // What is hidden is sorted too, so that leaving it out cannot change the order of the rest.
    blend_order_.begin(view);
    const std::size_t start = mesh.indices.size();
    for (const VisibleBatch& visible : batches) {
        near_indices_.clear();
        culler_.cull(visible, nullptr, mesh, near_indices_);
        blend_order_.add(visible, texels_.of(*visible.material),
                         std::span{mesh.indices}.subspan(start), near_indices_);
        mesh.indices.resize(start);
    }
    for (const BlendOrder::Face& face : blend_order_.sort(mesh.vertices)) {
        if (face.hidden) continue;
        if (mesh.indices.size() == start || draws.back().material != face.material ||
            draws.back().near != face.near)
            draws.push_back(
                {face.material, static_cast<std::uint32_t>(mesh.indices.size()), 0, face.near});
        mesh.indices.insert(mesh.indices.end(), face.indices.begin(), face.indices.end());
        draws.back().index_count += 3;
    }
}

}  // namespace murk
