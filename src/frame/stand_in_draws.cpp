// The scenery that a plate already shows, but that must tint or hide what moves.
#include "frame/draw_list.hpp"
#include "frame/inner_views.hpp"

namespace murk {

void DrawList::plan_stand_ins(const Frame& frame) {
    const Mirror* mirror = frame.mirror && frame.mirror->in_plate ? &*frame.mirror : nullptr;
    if (opaque.empty() && blended.empty()) return;
    const Frustum frustum{frame.view, frame.draw_distance()};
    glass_.clear();
    for (const StillMesh& still : mirror ? frame.still : frame.stand_ins) {
        for (const Batch& batch : still.mesh->batches) {
            const Material& material = still.materials[batch.material];
            const bool hides =
                material.blend == Blend::Opaque && !material.pane && material.screen.empty();
            if (!(mirror ? hides : material.pane.has_value()) || !frustum.touches(batch.bounds))
                continue;
            VisibleBatch visible{still.mesh, &batch, &material};
            clipped_.clear();
            if (mirror && !clip_to_mirror(*mirror, *still.mesh, batch, material, clipped_)) {
                if (clipped_.mesh.batches.empty()) continue;
                visible = {&clipped_.mesh, clipped_.mesh.batches.data(), &material};
            }
            add_run({&visible, 1}, mirror ? hiding : glass_);
        }
    }
    for (const Draw& glass : glass_) add_pane(glass);
}

void DrawList::add_pane(const Draw& glass) {
    static const std::array<Material, 4> layers{{{.blend = Blend::Multiply},
                                                 {.blend = Blend::Multiply, .double_sided = true},
                                                 {.blend = Blend::Add},
                                                 {.blend = Blend::Add, .double_sided = true}}};
    const Material& material = *glass.material;
    const Pane pane = material.pane.value_or(Pane{});
    for (const bool is_haze : {false, true}) {
        if (is_haze ? pane.haze == Vec3{0} : pane.tint == Vec3{1}) continue;
        panes.push_back({&layers[(is_haze ? 2 : 0) + (material.double_sided ? 1 : 0)],
                         static_cast<std::uint32_t>(mesh.indices.size()), glass.index_count,
                         glass.near});
        for (std::uint32_t i = 0; i < glass.index_count; ++i) {
            const Vertex lit = mesh.vertices[mesh.indices[glass.first_index + i]];
            const Vec3 light =
                material.unlit ? Vec3{1} : to_vec3(lit.colour) / glm::max(to_vec3(lit.paint), 1.0f);
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back(
                {lit.position, {}, to_rgba8((is_haze ? pane.haze * light : pane.tint) * 255.0f)});
        }
    }
}

}  // namespace murk
