#include "game/game.hpp"

#include "game/progress.hpp"
#include "game/walk/player.hpp"
#include "game/walk/walker.hpp"
#include "game/world/world.hpp"

namespace murk {
namespace {

constexpr float travel_fade_seconds = 0.35f;
constexpr float door_fade_seconds = 0.15f;

}  // namespace

void Fade::start(float to, float seconds) {
    goal = to;
    if (seconds <= 0) darkness = to;
    step = std::abs(goal - darkness) / std::max(seconds * ticks_a_second, 1.0f);
}

void Fade::tick() {
    // The allowance keeps rounding from costing an extra tick.
    darkness = std::abs(goal - darkness) <= step * 1.01f
                   ? goal
                   : darkness + std::copysign(step, goal - darkness);
}

std::string starting_level(const Content& content, const Start& start) {
    return start.level.empty() ? content.info().settings_for("", start.overrides).first_level
                               : start.level;
}

Game::Game(const Content& content, const Start& start)
    : content_(content),
      overrides_(start.overrides),
      progress_(std::make_unique<Progress>(content)) {
    world_ = &world_of(starting_level(content, start));
    arrive(*world_, {.position = start.position, .yaw = start.yaw});
}

Game::~Game() = default;

void Game::tick(const Input& input) {
    fade.tick();
    if (travelling()) tick_travel();
    if (door_ticks_) return;
    murk::tick(*world_, travelling() ? Input{} : input);
    if (const auto departure = std::exchange(world_->departure, std::nullopt)) {
        travel(departure->level, departure->spawn, departure->transition);
    }
}

void Game::travel(std::string level, std::string spawn, Transition transition) {
    if (travelling()) return;
    through_door_ = leads_through_door(level, transition);
    destination_ = {std::move(level), std::move(spawn)};
    fade.start(1, through_door_ ? door_fade_seconds : travel_fade_seconds);
}

const Settings& Game::settings() const {
    return world_->settings;
}

void Game::change_overrides(std::vector<Assignment> overrides) {
    overrides_ = std::move(overrides);
    for (auto& [level, world] : worlds_)
        world->settings = content_.info().settings_for(level, overrides_);
}

Status Game::status() const {
    const entt::registry& registry = world_->registry;
    const auto [walker, player] = registry.get<Walker, Player>(world_->player);
    return {world_->level->name,
            walker.mover.position,
            walker.yaw,
            player.pitch,
            walker.mover.grounded,
            registry.all_of<Rider>(world_->player),
            registry.all_of<Noclip>(world_->player),
            world_->chunks.loaded().size(),
            world_->level->chunks.size(),
            world_->camera != nullptr ? std::string_view{world_->camera->name} : "",
            progress_->character.health};
}

std::uint64_t Game::state_hash() const {
    Writer state;
    state.put(flags);
    state.put(status().health);
    state.put(fade);
    state.put(world_->level->name);
    state.put(world_->random);
    state.put(status().pitch);
    state.put(std::string{status().camera});
    for (const auto [entity, transform] : world_->registry.view<Transform>().each())
        state.put(transform.now);
    for (const auto [entity, walker] : world_->registry.view<Walker>().each())
        state.put(walker.mover.velocity);
    return hash_bytes(state.bytes);
}

World& Game::world_of(const std::string& level) {
    auto found = worlds_.find(level);
    if (found == worlds_.end()) {
        found = worlds_
                    .emplace(level, std::make_unique<World>(
                                        content_, *progress_, level,
                                        content_.info().settings_for(level, overrides_)))
                    .first;
    }
    return *found->second;
}

bool Game::leads_through_door(const std::string& level, Transition transition) const {
    if (transition != Transition::Automatic) return transition == Transition::Door;
    try {
        const Ref<Level> next = content_.get<Level>(level);
        return world_->level->fixed_cameras || next->fixed_cameras;
    } catch (const ContentError&) {
        return false;  // no door opens on to nowhere; arriving reports why
    }
}

void Game::tick_travel() {
    if (!fade.done()) return;
    if (through_door_ && !door_ticks_) {
        door_ticks_ = 0;
        world_->play_sound("door_transition", std::nullopt);
    } else if (!through_door_ || ++*door_ticks_ >= door_transition_ticks) {
        finish_travelling();
    }
}

void Game::finish_travelling() {
    const auto [level, spawn] = *std::exchange(destination_, std::nullopt);
    try {
        World& next = world_of(level);
        arrive(next, {.spawn = spawn});
        if (&next != world_) world_->chunks.unload_all();
        world_ = &next;
    } catch (const ContentError& failure) {
        problems.push_back(failure.problem());
    }
    door_ticks_.reset();
    fade.start(0, through_door_ ? door_fade_seconds : travel_fade_seconds);
}

}  // namespace murk
