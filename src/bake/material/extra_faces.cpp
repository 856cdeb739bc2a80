#include "bake/material/extra_faces.hpp"

namespace murk {
namespace {

void repeat_face(Surface& surface, std::size_t original, std::uint32_t number,
                 const BakedMaterial& layer) {
    Face face = surface.faces[original];
    face.material = number;
    for (std::uint32_t& index : face.corners) {
        Corner corner = surface.corners[index];
        corner.paint = layer.takes_paint ? layer.share_of(corner.paint) : layer.paint();
        if (layer.material.unlit) corner.normal = Vec3{0};
        index = surface.add_corner(corner);
    }
    surface.faces.push_back(face);
    if (!surface.light.empty()) surface.light.push_back(surface.light[original]);
}

}  // namespace

void add_back_faces(const std::vector<Surface*>& surfaces, const Surface& scenery,
                    std::vector<BakedMaterial>& materials) {
    std::vector<std::uint32_t> fronts(materials.size());  // 0 for none; its back is the next
    for (std::size_t i = 0; i < fronts.size(); ++i) {
        if (!materials[i].back) continue;
        fronts[i] = std::uint32_t(materials.size());
        for (BakedMaterial side : {materials[i], *materials[i].back}) {
            side.material.double_sided = false;
            materials.push_back(std::move(side));
        }
    }
    if (materials.size() == fronts.size()) return;
    for (Surface* surface : surfaces) {
        for (std::size_t f = 0, count = surface->faces.size(); f < count; ++f) {
            Face& face = surface->faces[f];
            const std::uint32_t front = fronts[face.material];
            if (front == 0) continue;
            if (face.is_back) face.material = front + 1;
            const bool is_settled = surface == &scenery && face.shading == Shading::Front;
            if (is_settled || !materials[face.material].material.double_sided) continue;
            face.material = front;
            Face back = surface->turned_over(face);
            back.material = front + 1;
            surface->faces.push_back(back);
            if (surface->light.empty()) continue;
            const auto [first, second, third] = surface->light[f];
            surface->light.push_back({first, third, second});
        }
    }
}

void add_glow_faces(const std::vector<Surface*>& surfaces, std::vector<BakedMaterial>& materials) {
    std::vector<std::vector<std::uint32_t>> layers(materials.size());
    for (std::size_t i = 0; i < layers.size(); ++i) {
        for (Ref<BakedMaterial> layer = materials[i].next_layer; layer; layer = layer->next_layer) {
            layers[i].push_back(std::uint32_t(materials.size()));
            materials.push_back(*layer);
            materials.back().material.double_sided = materials[i].material.double_sided;
        }
    }
    if (materials.size() == layers.size()) return;
    for (Surface* surface : surfaces) {
        for (std::size_t f = 0, count = surface->faces.size(); f < count; ++f) {
            for (const std::uint32_t layer : layers[surface->faces[f].material])
                repeat_face(*surface, f, layer, materials[layer]);
        }
    }
}

}  // namespace murk
