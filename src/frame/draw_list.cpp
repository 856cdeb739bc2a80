#include "frame/draw_list.hpp"

#include <algorithm>
#include <bit>

#include "frame/inner_views.hpp"

namespace murk {
namespace {

/// Decals go after all that they could lie on, and before all that could be in front.
enum class Layer { Opaque, OpaqueDecal, BlendedDecal, Blended };

Layer layer_of(const Material& material) {
    if (material.blend == Blend::Opaque)
        return material.is_decal() ? Layer::OpaqueDecal : Layer::Opaque;
    return material.is_decal() || material.second_pass ? Layer::BlendedDecal : Layer::Blended;
}

bool is_shown_on(const Frame& inner, const Material& material) {
    return inner.mirror ? material.mirror : std::ranges::count(inner.screens, &material) > 0;
}

bool is_in_plate(const Frame& frame, const Material& material) {
    return frame.plate && material.reflects_in_plates;
}

void fade_by_angle(Vertex& vertex, std::span<const float> shares, Vec3 eye) {
    const float cosine =
        glm::dot(normalize_or(Vec3{vertex.normal}, up), normalize_or(eye - vertex.position, up));
    const float place = std::min(std::abs(cosine), 1.0f) * static_cast<float>(shares.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), shares.size() - 2);
    const float share =
        glm::mix(shares[below], shares[below + 1], place - static_cast<float>(below));
    vertex.colour = to_rgba8(to_vec3(vertex.colour) * share);
}

}  // namespace

void DrawList::clear() {
    shown_views_ = 0;
    mirrors.clear();
    mesh.vertices.clear();
    mesh.indices.clear();
    sky.clear();
    opaque.clear();
    blended.clear();
    foremost.clear();
    panes.clear();
    hiding.clear();
}

void DrawList::plan(const Frame& frame, std::span<const Frame> views) {
    clear();
    plan_sky(frame);

    gather(frame, views);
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
                material.overlay == Overlay::None ? &occlusion_ : nullptr);
        first = last;
    }
    add_blended({first, batches_.end()}, frame.view, blended);
    plan_foremost(frame);
    plan_stand_ins(frame);

    for (int i = 0; i < std::ssize(views); ++i) {
        const Frame& inner = views[i];
        for (std::vector<Draw>* draws : {&opaque, &blended}) {
            for (Draw& draw : *draws) {
                if (!is_shown_on(inner, *draw.material)) continue;
                if (!inner.mirror) {
                    draw.view = i;
                    show_screen(draw, frame.view);
                } else if (!frame.is_inner() &&
                           inner.mirror->in_plate == is_in_plate(frame, *draw.material)) {
                    show_mirror(draw, *inner.mirror, i);
                }
            }
        }
    }
    // What is left of a mirror in the plate looks better there.
    for (std::vector<Draw>* draws : {&opaque, &blended})
        std::erase_if(*draws, [&](const Draw& draw) { return is_in_plate(frame, *draw.material); });
}

void DrawList::show_screen(Draw& draw, const View& view) {
    shown_views_ |= 1U << draw.view;
    draw.has_holes = false;
    for (std::uint32_t i = 0; i < draw.index_count; i += 3) {
        std::uint32_t* const corners = &mesh.indices[draw.first_index + i];
        const Vertex a = mesh.vertices[corners[0]], b = mesh.vertices[corners[1]],
                     c = mesh.vertices[corners[2]];
        // A plane may have been stood up either way round, so the picture reads from both sides.
        const Vec2 to_b = b.uv - a.uv, to_c = c.uv - a.uv;
        const float facing = glm::dot(Triangle{a.position, b.position, c.position}.cross(),
                                      view.eye.position - a.position);
        const bool is_backwards = facing * (to_b.x * to_c.y - to_b.y * to_c.x) > 0;
        for (int k = 0; k < 3; ++k) {
            const Vertex lit = mesh.vertices[corners[k]];
            corners[k] = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back({lit.position,
                                     {is_backwards ? 1 - lit.uv.x : lit.uv.x, lit.uv.y},
                                     {128, 128, 128}});
        }
    }
}

void DrawList::show_mirror(Draw& draw, const Mirror& mirror, int view) {
    const Material& material = *draw.material;
    Draw shown{&material, static_cast<std::uint32_t>(mesh.indices.size()), 0, draw.near, false,
               view};
    const std::uint32_t end = draw.first_index + std::exchange(draw.index_count, 0);
    for (std::uint32_t i = draw.first_index; i < end; i += 3) {
        const std::array corners{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
        const auto position = [&](int k) { return mesh.vertices[corners[k]].position; };
        const bool reflects = mirror.holds({position(0), position(1), position(2)});
        for (const std::uint32_t corner : corners) {
            if (!reflects) {
                mesh.indices[draw.first_index + draw.index_count++] = corner;
                continue;
            }
            // The paint tints the reflection, and no light falls on it.
            const Vertex lit = mesh.vertices[corner];
            const Vec3 tint = to_vec3(material.unlit ? lit.colour : lit.paint) / material.neutral();
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({lit.position, {}, to_rgba8(tint * 128.0f)});
            ++shown.index_count;
        }
    }
    if (shown.index_count == 0) return;
    shown_views_ |= 1U << view;
    mirrors.push_back(shown);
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

void DrawList::gather(const Frame& frame, std::span<const Frame> views) {
    const Frustum frustum{frame.view, frame.draw_distance()};
    const auto add = [&](const Mesh& source, const Batch& batch, const Material& material) {
        batches_.push_back({&source, &batch, &material,
                            glm::distance(batch.bounds.centre(), frame.view.eye.position),
                            static_cast<std::uint32_t>(batches_.size())});
    };
    const auto consider = [&](const Mesh& source, const Batch& batch, const Material& material) {
        if (frustum.touches(batch.bounds) &&
            (!frame.mirror || clip_to_mirror(*frame.mirror, source, batch, material, clipped_)))
            add(source, batch, material);
    };
    batches_.clear();
    clipped_.clear();
    const bool has_scenery = !frame.mirror || !frame.mirror->in_plate;
    for (const StillMesh& still : frame.still) {
        for (const Batch& batch : still.mesh->batches) {
            const Material& material = still.materials[batch.material];
            if (has_scenery || !material.screen.empty()) consider(*still.mesh, batch, material);
        }
    }
    // A plate has the rest of the scenery.
    for (const StillMesh& still : frame.stand_ins) {
        for (const Batch& batch : views.empty() ? std::span<const Batch>{} : still.mesh->batches) {
            const Material& material = still.materials[batch.material];
            if (std::ranges::any_of(
                    views, [&](const Frame& inner) { return is_shown_on(inner, material); }))
                consider(*still.mesh, batch, material);
        }
    }
    for (const Batch& batch : frame.moving.mesh.batches) {
        consider(frame.moving.mesh, batch, *frame.moving.materials[batch.material]);
    }
    for (const Batch& batch : clipped_.mesh.batches)
        add(clipped_.mesh, batch, *clipped_.materials[batch.material]);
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

void DrawList::add_batch(const VisibleBatch& visible, const Occlusion* occlusion) {
    const std::size_t first = mesh.vertices.size();
    culler_.cull(visible, occlusion, mesh, near_indices_);
    if (visible.material->fade.empty()) return;
    for (Vertex& vertex : std::span{mesh.vertices}.subspan(first))
        fade_by_angle(vertex, visible.material->fade, culler_.eye());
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
        if (!visible.hidden) add_batch(visible, occlusion);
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
        add_batch(visible, nullptr);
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
