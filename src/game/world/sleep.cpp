#include "game/world/sleep.hpp"

namespace murk {
namespace {

// These are in metres.
constexpr float least_waking_radius = 150;
constexpr float sleep_cell_size = 16;
constexpr float widest_sleeper = 16;  // from its origin

SleepCell sleep_cell_of(Vec3 position) {
    const auto along = [](float metres) {
        constexpr float furthest = 1e8f;
        return std::abs(metres) < furthest ? int(std::floor(metres / sleep_cell_size)) : 0;
    };
    return {along(position.x), along(position.z)};
}

bool is_busy(const Vitals& vitals) {
    return vitals.dead == vitals.alive() || vitals.just_hurt ||
           std::max({vitals.stagger, vitals.invulnerable, vitals.poisoned, vitals.flash,
                     vitals.knocked}) > 0;
}

/// A looping clip can pause, but a script may be waiting for any other clip to end.
bool is_busy(const Figure& figure) {
    return figure.is_playing_once() ||
           glm::length(glm::max(-figure.model->bounds.min, figure.model->bounds.max) *
                       figure.scale) > widest_sleeper;
}

bool is_busy(const Volume& volume) {
    return volume.holds_player ||
           (!volume.box.empty() &&
            glm::length(horizontal(glm::max(-volume.box.min, volume.box.max))) > widest_sleeper) ||
           volume.box.size().y > 4 * widest_sleeper;
}

bool is_busy(const SoundSource& source) {
    return source.cue.range > least_waking_radius;
}

template <class... Components>
bool any_is_busy(const entt::registry& registry, Entity entity) {
    const auto busy = [](const auto* component) { return component && is_busy(*component); };
    return (busy(registry.try_get<Components>(entity)) || ...);
}

bool can_sleep(const World& world, Entity entity) {
    const auto kind_is_busy = world.identity_of(entity).built_in->is_busy;
    return !world.registry.all_of<Rider>(entity) &&
           !(kind_is_busy && kind_is_busy(world, entity)) &&
           !any_is_busy<Volume, Vitals, Figure, SoundSource>(world.registry, entity);
}

void wake_column(World& world, SleepState& sleepers, SleepCell first, SleepCell last) {
    auto next = sleepers.by_cell.lower_bound({first, Entity{}});
    while (next != sleepers.by_cell.end() && next->first <= last) {
        const auto [cell, entity] = *next++;
        if (sleepers.region.holds(cell)) wake(world, entity);
    }
}

}  // namespace

void wake(World& world, Entity entity) {
    if (world.registry.any_of<Awake, Absent>(entity) || !world.registry.valid(entity)) return;
    world.registry.emplace<Awake>(entity);
    SleepState& sleepers = world.sleep;
    auto sleeper = sleepers.by_entity.extract(entity);
    if (!sleeper) return;
    sleepers.by_cell.erase({sleeper.mapped().cell, entity});
    world.collision.absorb(std::move(sleeper.mapped().solids));
}

void wake_near(World& world, float seen) {
    constexpr float rounding = 1.5f;  // cells; allows for where each of the two is within its cell
    const AwakeRegion region{
        {sleep_cell_of(world.placement_of(world.player).position),
         sleep_cell_of(world.eye.now.position)},
        (std::max(seen, least_waking_radius) + widest_sleeper) / sleep_cell_size + rounding};
    SleepState& sleepers = world.sleep;
    if (std::exchange(sleepers.region, region) == region) return;

    constexpr int most = std::numeric_limits<int>::max();
    if (constexpr float vast = 1000; region.radius > vast)
        return wake_column(world, sleepers, {-most, -most}, {most, most});
    const int reach = static_cast<int>(region.radius);
    for (const auto& [x, z] : region.centres) {
        for (int column = x - reach; column <= x + reach; ++column)
            wake_column(world, sleepers, {column, z - reach}, {column, z + reach});
    }
}

void put_to_sleep(World& world, Entity entity) {
    if (!world.registry.all_of<Awake>(entity)) return;
    Transform& transform = world.registry.get<Transform>(entity);
    const SleepCell cell = sleep_cell_of(transform.now.position);
    transform.before = transform.now;
    world.sleep.by_entity[entity] = {cell, world.collision.extract(owner_of(entity))};
    world.sleep.by_cell.emplace(cell, entity);
    world.registry.remove<Awake>(entity);
}

void put_idle_to_sleep(World& world) {
    const SleepState& sleepers = world.sleep;
    for (auto [entity, transform] : world.registry.view<Awake, Transform>().each()) {
        const SleepCell cell = sleep_cell_of(transform.now.position);
        if (!sleepers.region.holds(cell) && can_sleep(world, entity)) put_to_sleep(world, entity);
    }
}

}  // namespace murk
