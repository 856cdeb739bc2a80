#include "bake/material/glow_faces.hpp"

namespace murk {

void add_glow_faces(const std::vector<Surface*>& surfaces, std::vector<BakedMaterial>& materials) {
    std::vector<std::uint32_t> layers(materials.size());  // 0 for none
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (!materials[i].glow_layer) continue;
        BakedMaterial glow = *materials[i].glow_layer;
        glow.material.double_sided = materials[i].material.double_sided;
        layers[i] = std::uint32_t(materials.size());
        materials.push_back(std::move(glow));
    }
    if (materials.size() == layers.size()) return;
    for (Surface* surface : surfaces) {
        for (std::size_t f = 0, count = surface->faces.size(); f < count; ++f) {
            Face face = surface->faces[f];
            face.material = layers[face.material];
            if (face.material == 0) continue;
            for (std::uint32_t& corner : face.corners) {
                const glm::dvec2 uv = surface->corners[corner].uv;
                corner = surface->add_corner({uv, Vec3{0}, materials[face.material].paint()});
            }
            surface->faces.push_back(face);
        }
        if (!surface->light.empty()) surface->light.resize(surface->faces.size());
    }
}

}  // namespace murk
