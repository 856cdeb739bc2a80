#include "enemies/enemies.hpp"

#include "game/enemy/enemy_ref.hpp"
#include "game/game.hpp"
#include "game/navigation/routes.hpp"
#include "game/progress/progress.hpp"
#include "game/spawning/spawning.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

constexpr int horde_size = 100;
constexpr int measured_ticks = 1800;
constexpr Vec3 hall{31, 0.2f, -34};
constexpr float horde_radius = 19;  // metres; so that all stay within thinking distance

/// Seeded places from which the hall can be reached, none within a metre of another.
std::vector<Vec3> places_round_hall(World& world) {
    constexpr int most_tries = 100'000;
    Random random{1};
    std::vector<Vec3> places;
    for (int i = 0; i < most_tries && places.size() < horde_size; ++i) {
        const Vec3 wanted =
            hall + look_direction(random.between(0, 360)) * random.between(3, horde_radius) +
            up * random.between(-5, 5);
        const std::optional<Route> route = find_route(world, hall, wanted, 0, 10'000);
        if (!route || !route->arrives) continue;
        const Vec3 place = route->corners.back();
        if (std::ranges::all_of(places,
                                [&](Vec3 other) { return glm::distance(other, place) > 1; }))
            places.push_back(place);
    }
    if (places.size() < horde_size)
        throw ContentError{{}, "the dungeon has no paths for a horde; place an enemy in it"};
    return places;
}

/// The player jumps to another place every three seconds, so that the horde is always on the move.
void measure_horde(const Content& content, const char* name, int count, bool chasing) {
    Game game{content, {.level = "dungeon", .position = hall}};
    World& world = game.world();
    const std::vector<Vec3> places = places_round_hall(world);
    const Properties skeleton{{"model", std::string{"skeleton"}},
                              {"run_speed", 2.5},
                              {"memory", 3600.0},
                              {"damage", 0.0},
                              {"dormant", !chasing},
                              {"wake_within", 0.0}};
    std::vector<Entity> horde;
    horde.reserve(count);
    for (int i = 0; i < count; ++i)
        horde.push_back(spawn_entity(world, "enemy", places[i] + up * 0.2f, skeleton));

    std::vector<double> costs;
    double total = 0, fighting = 0, moving = 0;
    for (int tick = 0; tick < measured_ticks; ++tick) {
        if (tick % 180 == 0) teleport(world, world.player, places[tick / 180] + up * 0.2f, 0);
        heal(world, world.player, 1000);
        for (const Entity entity : horde) {
            EnemyRef enemy{world, entity};
            if (chasing) alert_enemy(enemy);
            fighting += is_fighting(enemy.enemy.state) ? 1 : 0;
            moving += glm::length(enemy.walker.mover.velocity) > 0.3f ? 1 : 0;
        }
        total += costs.emplace_back(cost_of([&] { game.tick({}); }).cpu);
        world.events.clear();
        world.sounds.clear();
    }
    print("| {:<27} | {:>3.0f} | {:>3.0f} | {:.2f} | {:.2f} | {:.2f} |", name,
          fighting / measured_ticks, moving / measured_ticks, total / measured_ticks,
          percentile(costs, 99), percentile(costs, 100));
}

}  // namespace

void bench_enemies(const Content& hollowmere) {
    print_heading({"A tick in the dungeon", "Fighting", "Moving", "Mean, CPU ms", "99th percentile",
                   "Worst"});
    measure_horde(hollowmere, "As it is", 0, false);
    measure_horde(hollowmere, "100 dormant enemies", horde_size, false);
    measure_horde(hollowmere, "100 chasing enemies", horde_size, true);
}

}  // namespace murk::bench
