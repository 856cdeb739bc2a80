#include "game/movement/footsteps.hpp"

#include "core/text.hpp"
#include "game/movement/walker.hpp"

namespace murk {
namespace {

/// Finds a surface's sounds. `step_wood2` and `step_wood_2` are for wood; `step_wooden` is not.
std::vector<Ref<Sound>> sounds_named(const Content& content, const std::string& stem) {
    std::vector<Ref<Sound>> sounds;
    for (const std::string& name : content.names<Sound>()) {
        if (lower_case(name).starts_with(stem) &&
            name.find_first_not_of("_0123456789", stem.size()) == std::string::npos) {
            sounds.push_back(content.get<Sound>(name));
        }
    }
    return sounds;
}

const std::vector<Ref<Sound>>& footsteps_on(World& world, std::string_view surface) {
    auto& known = world.caches.footsteps;
    auto found = known.find(surface);
    if (found == known.end()) {
        std::vector<Ref<Sound>> sounds = sounds_named(world.content, "step_" + lower_case(surface));
        found =
            known.emplace(surface, sounds.empty() ? sounds_named(world.content, "step") : sounds)
                .first;
    }
    return found->second;
}

float step_length(const World& world, Entity entity, float speed) {
    const auto* gait = world.registry.try_get<Gait>(entity);
    if (gait != nullptr && gait->step_length > 0) return gait->step_length;
    return usual_step_length(speed);
}

}  // namespace

void play_footsteps(World& world) {
    for (auto [entity, walker] :
         world.registry.view<Awake, Walker>(entt::exclude<Rider, Noclip>).each()) {
        const Mover& mover = walker.mover;
        if (!mover.grounded) continue;
        const float speed = glm::length(mover.velocity);
        walker.stride += speed * tick_seconds;
        const bool landed = mover.landing_speed > 3;
        if (!landed && walker.stride < step_length(world, entity, speed)) continue;
        walker.stride = 0;

        const std::vector<Ref<Sound>>& sounds = footsteps_on(world, world.surface_of(mover.ground));
        if (sounds.empty()) continue;
        // This avoids the world's generator, since a new sound must not change a replay.
        Random random{world.ticks};
        world.sounds.push_back(
            {.sound = sounds[random.below(static_cast<std::uint32_t>(sounds.size()))],
             .position = entity == world.player ? std::nullopt : std::optional{mover.position},
             .range = 12,
             .volume = landed ? 1 : 0.7f,
             .pitch = random.between(0.93f, 1.07f)});
    }
}

}  // namespace murk
