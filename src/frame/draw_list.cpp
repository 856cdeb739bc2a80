#include "frame/draw_list.hpp"

#include <algorithm>
#include <tuple>

namespace murk {
namespace {

/// Decals go after all that they could lie on, and before all that could be in front.
enum class Layer { Opaque, OpaqueDecal, BlendedDecal, Blended };

Layer layer_of(const Material& material) {
    if (material.blend == Blend::Opaque) return material.decal ? Layer::OpaqueDecal : Layer::Opaque;
    return material.decal ? Layer::BlendedDecal : Layer::Blended;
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
    sieve_.aim(frame.view, frame.look);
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
    sieve_.aim({{{}, frame.view.eye.rotation}, frame.view.projection}, frame.look);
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
                            batches_.size()});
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

void DrawList::sort_batches() {
    // Near things first, so that the depth test saves the most work.
    std::ranges::sort(batches_, {}, [](const VisibleBatch& visible) {
        return std::pair{visible.distance, visible.order};
    });
    ranked_.clear();
    for (VisibleBatch& visible : batches_) {
        visible.material_rank = std::ranges::find(ranked_, visible.material) - ranked_.begin();
        if (visible.material_rank == ranked_.size()) ranked_.push_back(visible.material);
    }
    std::ranges::sort(batches_, {}, [](const VisibleBatch& visible) {
        const bool blends = visible.material->blend != Blend::Opaque;
        const Layer layer = layer_of(*visible.material);
        return blends ? std::tuple{layer, std::size_t{0}, -visible.distance, visible.order}
                      : std::tuple{layer, visible.material_rank, visible.distance, visible.order};
    });
}

void DrawList::add_run(std::span<const VisibleBatch> run, std::vector<Draw>& draws,
                       const Occlusion* occlusion) {
    auto close_draw = [&, first = mesh.indices.size()](bool near) mutable {
        if (mesh.indices.size() == first) return;
        draws.push_back({run.front().material, static_cast<std::uint32_t>(first),
                         static_cast<std::uint32_t>(mesh.indices.size() - first), near});
        first = mesh.indices.size();
    };
    near_indices_.clear();
    for (const VisibleBatch& visible : run) {
        if (!visible.hidden) sieve_.sift(visible, occlusion, mesh, near_indices_);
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
        sieve_.sift(visible, nullptr, mesh, near_indices_);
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
