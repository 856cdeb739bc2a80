#include "bake/material/glow_faces.hpp"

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
