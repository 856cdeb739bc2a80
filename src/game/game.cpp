#include "game/game.hpp"

#include "game/combat/combat.hpp"
#include "game/progress.hpp"
#include "game/save/footing.hpp"
#include "game/save/level_state.hpp"
#include "game/save/migration.hpp"
#include "game/save/surroundings.hpp"
#include "game/save/values.hpp"
#include "game/shelf/save_file.hpp"
#include "game/ticks.hpp"
#include "game/visited_level.hpp"
#include "game/walk/player.hpp"
#include "game/walk/walker.hpp"
#include "game/world/world.hpp"

namespace murk {

namespace {

constexpr float travel_fade_seconds = 0.35f;
constexpr float door_fade_seconds = 0.15f;

/// Blows and events that scripts have just aimed at the player follow them to the next level.
void leave_level(World& left, World& entered) {
    left.chunks.unload_all();
    carry_blows_over(left, entered);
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
    arrive(*world_, {.position = start.position, .yaw = start.yaw});
}

Game::Game(const Content& content, const Start& start, const Datum& saved)
    : content_(content),
      overrides_(start.overrides),
      progress_(std::make_unique<Progress>(content)),
      unknown_items_(std::make_unique<Datum>(part_of(saved, "unknown_items"))) {
    for (const auto& [name, state] : table_in(part_of(saved, "levels")))
        levels_[name] = std::make_unique<VisitedLevel>(*this, name, state);
    const Ledger ledger = Ledger::reading(saved);
    playthrough = first_playthrough;
    ledger("playthrough", playthrough);
    keep_own(ledger);
    fade = {std::clamp(fade.darkness, 0.0f, 1.0f), std::clamp(fade.goal, 0.0f, 1.0f),
            std::abs(fade.step)};
    std::string level;
    ledger("level", level);
    world_ = visited(level);
    if (world_ != nullptr) {
        regain_footing(Ledger::reading(part_of(saved, "footing")), *world_);
    } else {
        world_ = &world_of(starting_level(content, start));
        arrive(*world_, {});
    }
}

Game::~Game() = default;

void Game::tick(const Input& input) {
    ++ticks;
    fade.tick();
    if (travelling()) tick_travel();
    if (door_ticks_) return;
    murk::tick(*world_, travelling() ? Input{} : input);
    if (const auto departure = std::exchange(world_->departure, std::nullopt)) {
        through_exit_ |= !travelling();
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
    const_cast<Game*>(this)->keep_own(Ledger::hashing(hash));
    hash_level(*world_, hash);
    return hash;
}

Datum Game::write(bool for_file) {
    Datum saved;
    keep_own(Ledger::writing(saved));
    if (travelling()) place_for(saved, "fade_goal").value = 0.0;
    place_for(saved, "level").value = world_->level->name;
    Ledger::writing(saved)("playthrough", playthrough);
    place_for(saved, "content") = describe_content(content_);
    if (!is_empty(*unknown_items_)) place_for(saved, "unknown_items") = *unknown_items_;
    Datum& levels = place_for(saved, "levels");
    for (const auto& [name, level] : levels_)
        place_for(levels, name) = for_file ? Datum{level->write_as_json()} : level->write();
    write_footing(Ledger::writing(place_for(saved, "footing")), *world_);
    return saved;
}

World* Game::visited(const std::string& level) {
    if (!levels_.contains(level)) return nullptr;
    try {
        return &world_of(level);
    } catch (const ContentError&) {
        return nullptr;  // Travelling there reports the reason.
    }
}

void Game::keep_own(Ledger ledger) {
    keep_properties(ledger, "flags", flags);
    ledger("ended", ended);
    ledger("ticks", ticks);
    ledger("character", progress_->character);
    ledger("inventory", progress_->inventory);
    ledger("story", progress_->story);
    ledger("darkness", fade.darkness);
    ledger("fade_goal", fade.goal);
    ledger("fade_step", fade.step);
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
