#include "game/sleep/sleep.hpp"

#include <map>
#include <set>

#include "game/enemy/creature.hpp"
#include "game/inventory/pickup.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/lift.hpp"

namespace murk {
namespace {

// These are in metres.
constexpr float least_waking_radius = 150;
constexpr float sleep_cell_size = 16;
constexpr float widest_sleeper = 16;  // from its origin

/// Along x and z.
using SleepCell = std::pair<int, int>;

SleepCell sleep_cell_of(Vec3 position) {
    const auto along = [](float metres) {
        constexpr float furthest = 1e8f;
        return std::abs(metres) < furthest ? int(std::floor(metres / sleep_cell_size)) : 0;
    };
    return {along(position.x), along(position.z)};
}

/// The cells in which nothing sleeps.
struct Vicinity {
    std::array<SleepCell, 2> centres;
    float radius = infinity;  // in cells

    [[nodiscard]] bool holds(SleepCell cell) const {
        return std::ranges::any_of(centres, [&](SleepCell centre) {
            const Vec2 offset{cell.first - centre.first, cell.second - centre.second};
            return glm::dot(offset, offset) <= radius * radius;
        });
    }
    bool operator==(const Vicinity&) const = default;
};

struct Sleeper {
    SleepCell cell;
    CollisionWorld solids;
};

/// Kept with the world.
struct Sleepers {
    Vicinity vicinity;
    std::map<Entity, Sleeper> by_entity;
    std::set<std::pair<SleepCell, Entity>> by_cell;
};

bool is_busy(const Door& door) {
    return door.open != door.was_open || door.progress != (door.open ? 1.0f : 0.0f) ||
           (door.open && door.close_after > 0);
}

bool is_busy(const Vitals& vitals) {
    return vitals.dead == vitals.alive() || vitals.just_hurt ||
           std::max({vitals.stagger, vitals.invulnerable, vitals.poisoned, vitals.flash,
                     vitals.knocked}) > 0;
}

/// A looping clip can pause, but a script may be waiting for any other clip to end.
bool is_busy(const Figure& figure) {
    return is_gesturing(figure) ||
           glm::length(glm::max(-figure.model->bounds.min, figure.model->bounds.max) *
                       figure.scale) > widest_sleeper;
}

bool is_busy(const Volume& volume) {
    return volume.holds_player ||
           (!volume.box.empty() &&
            glm::length(horizontal(glm::max(-volume.box.min, volume.box.max))) > widest_sleeper) ||
           volume.box.size().y > 4 * widest_sleeper;
}

bool is_busy(const Enemy& enemy) {
    return is_fighting(enemy.state);
}

bool is_busy(const Pickup& pickup) {
    return pickup.wanted;
}

bool is_busy(const SoundSource& source) {
    return source.cue.range > least_waking_radius;
}

template <class... Components>
bool any_is_busy(const entt::registry& registry, Entity entity) {
    const auto busy = [](const auto* component) { return component && is_busy(*component); };
    return (busy(registry.try_get<Components>(entity)) || ...);
}

/// Lifts and carts keep to their timetables wherever the player is.
bool can_sleep(const entt::registry& registry, Entity entity) {
    return !registry.any_of<Lift, Cart, Rider>(entity) &&
           !any_is_busy<Volume, Door, Vitals, Enemy, Figure, Pickup, SoundSource>(registry, entity);
}

void wake_column(World& world, Sleepers& sleepers, SleepCell first, SleepCell last) {
    auto next = sleepers.by_cell.lower_bound({first, Entity{}});
    while (next != sleepers.by_cell.end() && next->first <= last) {
        const auto [cell, entity] = *next++;
        if (sleepers.vicinity.holds(cell)) wake(world, entity);
    }
}

}  // namespace

void wake(World& world, Entity entity) {
    if (world.registry.all_of<Awake>(entity) || !world.registry.valid(entity)) return;
    world.registry.emplace<Awake>(entity);
    Sleepers& sleepers = world.registry.ctx().emplace<Sleepers>();
    auto sleeper = sleepers.by_entity.extract(entity);
    if (!sleeper) return;
    sleepers.by_cell.erase({sleeper.mapped().cell, entity});
    world.collision.absorb(std::move(sleeper.mapped().solids));
}

void wake_near(World& world, float seen) {
    constexpr float rounding = 1.5f;  // cells; allows for where each of the two is within its cell
    const Vicinity vicinity{
        {sleep_cell_of(world.registry.get<Transform>(world.player).now.position),
         sleep_cell_of(world.eye.now.position)},
        (std::max(seen, least_waking_radius) + widest_sleeper) / sleep_cell_size + rounding};
    Sleepers& sleepers = world.registry.ctx().emplace<Sleepers>();
    if (std::exchange(sleepers.vicinity, vicinity) == vicinity) return;

    constexpr int most = std::numeric_limits<int>::max();
    if (constexpr float vast = 1000; vicinity.radius > vast)
        return wake_column(world, sleepers, {-most, -most}, {most, most});
    const int reach = static_cast<int>(vicinity.radius);
    for (const auto& [x, z] : vicinity.centres) {
        for (int column = x - reach; column <= x + reach; ++column)
            wake_column(world, sleepers, {column, z - reach}, {column, z + reach});
    }
}

void put_idle_to_sleep(World& world) {
    Sleepers& sleepers = world.registry.ctx().emplace<Sleepers>();
    for (auto [entity, transform] : world.registry.view<Awake, Transform>().each()) {
        const SleepCell cell = sleep_cell_of(transform.now.position);
        if (sleepers.vicinity.holds(cell) || !can_sleep(world.registry, entity)) continue;
        transform.before = transform.now;
        sleepers.by_entity[entity] = {cell, world.collision.extract(owner_of(entity))};
        sleepers.by_cell.emplace(cell, entity);
        world.registry.remove<Awake>(entity);
    }
}

}  // namespace murk
