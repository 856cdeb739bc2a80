#include "game/camera/screens.hpp"

#include <algorithm>

namespace murk {
namespace {

const Camera* camera_called(const Level& level, const std::string& name) {
    const auto found = std::ranges::find(level.cameras, name, &Camera::name);
    return found == level.cameras.end() ? nullptr : &*found;
}

}  // namespace

const Camera* camera_shown_on(const World& world, const Material& material) {
    if (material.screen.empty()) return nullptr;
    const auto chosen = world.screens.find(material.name);
    return camera_called(*world.level,
                         chosen == world.screens.end() ? material.screen : chosen->second);
}

std::vector<const Material*> live_materials(const World& world) {
    std::vector<const Material*> live;
    const auto add = [&](const std::vector<Material>& materials) {
        for (const Material& material : materials) {
            if (material.is_live()) live.push_back(&material);
        }
    };
    add(world.level->materials);
    for (const auto [entity, figure] : world.registry.view<Figure>().each())
        add(figure.model->materials);
    return live;
}

void serialize_screens(Archive archive, World& world) {
    if (archive.is_reading() || !world.screens.empty()) archive("screens", world.screens);
    if (!archive.is_reading()) return;
    // A screen whose camera has been removed since the save goes back to its own.
    std::erase_if(world.screens, [&](const auto& chosen) {
        return !chosen.second.empty() && camera_called(*world.level, chosen.second) == nullptr;
    });
}

}  // namespace murk
