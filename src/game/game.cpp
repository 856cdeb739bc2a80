#include "game/game.hpp"

#include "game/base/values.hpp"
#include "game/combat/combat.hpp"
#include "game/interaction/arrival.hpp"
#include "game/interaction/companion_travel.hpp"
#include "game/picture/door_scene.hpp"
#include "game/save/level_state.hpp"
#include "game/save/migration.hpp"
#include "game/save/save_file.hpp"
#include "game/spawning/conditions.hpp"
#include "game/things/carrying.hpp"
#include "game/tick.hpp"
#include "game/visited_level.hpp"

namespace murk {

namespace {

constexpr float travel_fade_seconds = 0.35f;
constexpr float door_fade_seconds = 0.15f;

/// Blows and events that scripts have just aimed at the player follow them to the next level.
void leave_level(World& left, World& entered) {
    set_carried(left, no_entity);
    left.chunks.unload_all();
    transfer_blows(left, entered);
    for (Event& event : std::exchange(left.events, {}))
        (event.entity == no_entity ? entered : left).events.push_back(std::move(event));
}

}  // namespace

void Fade::start(float to, float seconds) {
    goal = to;
    if (seconds <= 0) darkness = to;
    step = std::abs(goal - darkness) / std::max(seconds * ticks_a_second, 1.0f);
}

void Fade::tick() {
    darkness = step_towards(darkness, goal, step);
}

std::string starting_level(const Content& content, const Start& start) {
    return start.level.empty() ? content.info().settings_for("", start.overrides).first_level
                               : start.level;
}

Game::Game(const Content& content, const Start& start)
    : content_(content),
      overrides_(start.overrides),
      progress_(std::make_unique<Progress>(content)),
      unknown_items_(std::make_unique<Datum>()) {
    world_ = &world_of(starting_level(content, start));
    apply_conditions(*world_, flags);
    arrive(*world_, {.position = start.position, .yaw = start.yaw});
}

Game::Game(const Content& content, const Start& start, const Datum& saved)
    : content_(content),
      overrides_(start.overrides),
      progress_(std::make_unique<Progress>(content)),
      unknown_items_(std::make_unique<Datum>(child_of(saved, "unknown_items"))) {
    for (const auto& [name, state] : table_in(child_of(saved, "levels")))
        levels_[name] = std::make_unique<VisitedLevel>(*this, name, state);
    const Archive archive = Archive::reading(saved);
    playthrough = first_playthrough;
    archive("playthrough", playthrough);
    serialize_globals(archive);
    fade = {std::clamp(fade.darkness, 0.0f, 1.0f), std::clamp(fade.goal, 0.0f, 1.0f),
            std::abs(fade.step)};
    std::string level;
    archive("level", level);
    world_ = visited(level);
    if (world_ != nullptr) {
        apply_conditions(*world_, flags);
        restore_ground(Archive::reading(child_of(saved, "footing")), *world_);
    } else {
        world_ = &world_of(starting_level(content, start));
        apply_conditions(*world_, flags);
        arrive(*world_, {});
    }
}

Game::~Game() = default;

void Game::tick(const Input& input) {
    ++ticks;
    fade.tick();
    if (travelling()) tick_travel();
    if (door_ticks_) return;
    apply_conditions(*world_, flags);
    murk::tick(*world_, travelling() ? Input{} : input);
    for (const auto& [flag, is_set] : world_->flag_changes) {
        flags.erase(flag);
        if (is_set) flags.emplace(flag, true);
    }
    if (!std::exchange(world_->flag_changes, {}).empty()) apply_conditions(*world_, flags);
    if (const auto departure = std::exchange(world_->departure, std::nullopt)) {
        through_exit_ |= !travelling();
        travel(departure->level, departure->spawn, departure->transition, departure->door);
    }
}

void Game::travel(std::string level, std::string spawn, Transition transition,
                  const std::string& door) {
    if (travelling()) return;
    through_door_ = leads_through_door(level, transition);
    door_model_ =
        through_door_ ? load_door(content_, door.empty() ? "door_transition" : door) : nullptr;
    destination_ = {std::move(level), std::move(spawn)};
    fade.start(1, through_door_ ? door_fade_seconds : travel_fade_seconds);
}

const Settings& Game::settings() const {
    return world_->settings;
}

void Game::change_overrides(std::vector<Assignment> overrides) {
    overrides_ = std::move(overrides);
    for (const auto& [name, level] : levels_) {
        if (World* world = level->loaded())
            change_settings(*world, content_.info().settings_for(name, overrides_));
    }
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
    std::uint64_t hash = hash_bytes(bytes_of(world_->level->name));
    // Only an archive that is reading modifies its arguments, so this cast is safe.
    const_cast<Game*>(this)->serialize_globals(Archive::hashing(hash));
    hash_level(*world_, hash);
    return hash;
}

Datum Game::write(bool for_file) {
    Datum saved;
    serialize_globals(Archive::writing(saved));
    if (travelling()) make_child(saved, "fade_goal").value = 0.0;
    make_child(saved, "level").value = world_->level->name;
    Archive::writing(saved)("playthrough", playthrough);
    make_child(saved, "content") = describe_content(content_);
    if (!is_empty(*unknown_items_)) make_child(saved, "unknown_items") = *unknown_items_;
    Datum& levels = make_child(saved, "levels");
    for (const auto& [name, level] : levels_)
        make_child(levels, name) = for_file ? Datum{level->write_as_json()} : level->write();
    write_ground_hash(Archive::writing(make_child(saved, "footing")), *world_);
    return saved;
}

World* Game::visited(const std::string& level) {
    World* world = nullptr;
    // If the level cannot be loaded, travelling there reports the reason.
    if (levels_.contains(level)) Problems{}.attempt([&] { world = &world_of(level); });
    return world;
}

void Game::serialize_globals(Archive archive) {
    serialize_properties(archive, "flags", flags);
    archive("ended", ended);
    archive("ticks", ticks);
    archive("character", progress_->character);
    archive("inventory", progress_->inventory);
    archive("story", progress_->story);
    if (archive.is_reading() || !progress_->idle_heroes.empty())
        archive("heroes", progress_->idle_heroes);
    archive("darkness", fade.darkness);
    archive("fade_goal", fade.goal);
    archive("fade_step", fade.step);
}

World& Game::world_of(const std::string& level) {
    if (const auto found = levels_.find(level); found != levels_.end())
        return found->second->world();
    auto visit = std::make_unique<VisitedLevel>(*this, level, Datum{});
    World& world = visit->world();
    levels_[level] = std::move(visit);
    return world;
}

bool Game::leads_through_door(const std::string& level, Transition transition) const {
    if (transition != Transition::Automatic) return transition == Transition::Door;
    try {
        const Ref<Level> next = content_.get<Level>(level);
        return world_->level->fixed_cameras || next->fixed_cameras;
    } catch (const ContentError&) {
        return false;  // Arriving reports why the level cannot be loaded.
    }
}

void Game::tick_travel() {
    if (!fade.done()) return;
    if (through_door_ && !door_ticks_) {
        door_ticks_ = 0;
        const std::string own = door_model_ ? door_model_->name : "";
        world_->play_sound(content_.find<Sound>(own) ? own : "door_transition");
    } else if (!through_door_ || ++*door_ticks_ >= door_scene_ticks(door_model())) {
        finish_travelling();
    }
}

void Game::finish_travelling() {
    const auto [level, spawn] = *std::exchange(destination_, std::nullopt);
    try {
        World& next = world_of(level);
        // The player still stands where they left it, and must not be moved by what appears there.
        next.conditions.applied = false;
        apply_conditions(next, flags);
        arrive(next, {.spawn = spawn});
        companions_moved = bring_companions(*world_, next);
        if (&next != world_) leave_level(*world_, next);
        for (const VisitedLevel* latest : {world_->visit, next.visit}) {
            std::erase(recent_, latest);
            recent_.insert(recent_.begin(), latest);
        }
        world_ = &next;
        unload_distant_levels();
        wants_autosave |= through_exit_ && next.settings.saves.autosave;
    } catch (const ContentError& failure) {
        problems.push_back(failure.problem());
    }
    door_ticks_.reset();
    through_exit_ = false;
    fade.start(0, through_door_ ? door_fade_seconds : travel_fade_seconds);
}

void Game::unload_distant_levels() {
    // Keeping three loaded means that going back and forth between neighbours loads nothing.
    constexpr std::size_t most_loaded = 3;
    recent_.resize(std::min(recent_.size(), most_loaded));
    for (const auto& [name, level] : levels_) {
        if (std::ranges::count(recent_, level.get()) == 0) level->unload();
    }
    content_.release_unused();
}

}  // namespace murk
