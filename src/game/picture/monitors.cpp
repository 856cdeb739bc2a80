#include "game/picture/monitors.hpp"

#include <algorithm>

#include "frame/inner_views.hpp"
#include "game/camera/motion.hpp"
#include "game/camera/screens.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

struct Watched {
    const Camera* camera = nullptr;
    float distance = infinity;  // to its nearest screen
    Frame* view = nullptr;
};

Frame& add_monitor_view(const World& world, const Camera& camera, Frame& frame) {
    Frame& inner = frame.add_view();
    inner.view = settled_view(world, camera, player_middle(world));
    LookSettings& look = inner.look = world.settings.look;
    look.height = std::max(frame.look.height * 2 / 5, 1);
    look.width = std::clamp(look.height * 4 / 3, 1, frame.look.width);
    return inner;
}

}  // namespace

void add_monitor_views(const World& world, Frame& frame) {
    if (world.level->cameras.empty()) return;
    const std::span<const Frame> mirrors = frame.views();
    std::array<Watched, most_monitors> watched;
    const Frame* looking = nullptr;
    bool are_chosen = false;
    const auto meet = [&](const Mesh&, const Batch& batch, const Material& material) {
        const Camera* camera = camera_shown_on(world, material);
        if (camera == nullptr) return;
        auto place = std::ranges::find(watched, camera, &Watched::camera);
        if (!are_chosen) {
            if (place == watched.end())
                place = std::ranges::max_element(watched, {}, &Watched::distance);
            const float distance = batch.bounds.distance(looking->view.eye.position);
            if (distance < place->distance) *place = {camera, distance};
        } else if (place != watched.end()) {
            if (place->view == nullptr) place->view = &add_monitor_view(world, *camera, frame);
            if (std::ranges::count(place->view->screens, &material) == 0)
                place->view->screens.push_back(&material);
        }
    };
    // The first round chooses the cameras, and the second lists their screens.
    for (int round = 0; round < 2; ++round, are_chosen = true) {
        for (std::size_t i = 0; i <= mirrors.size(); ++i) {
            looking = i < mirrors.size() ? &mirrors[i] : &frame;
            visit_live_batches(*looking, std::cref(meet));
        }
        if (watched[0].camera == nullptr) return;
    }
}

void find_sleepers(const World& world, const Frustum& frustum, std::vector<Entity>& found) {
    constexpr float reach = 16;  // metres; nothing wider sleeps
    found.clear();
    for (const auto& [entity, sleeper] : world.sleep.by_entity) {
        const Vec3 position = world.placement_of(entity).position;
        if (frustum.touches(Aabb{position, position}.grown(Vec3{reach})) &&
            !world.registry.any_of<Absent, Invisible>(entity))
            found.push_back(entity);
    }
}

}  // namespace murk
