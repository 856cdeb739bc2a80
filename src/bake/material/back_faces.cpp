#include "bake/material/back_faces.hpp"

namespace murk {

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

}  // namespace murk
