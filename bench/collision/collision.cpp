#include "collision.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <utility>

#include "collide/ellipsoid.hpp"
#include "core/random.hpp"
#include "workload.hpp"

namespace murk::bench {
namespace {

constexpr int walk_count = 100, walk_ticks = 300, rounds = 5;

class Murk final : public Contender {
public:
    explicit Murk(const std::vector<Triangle>& triangles) : mesh_(share(CollisionMesh{triangles})) {
        world.add_body(mesh_, 0);
    }

    void build() override { const CollisionMesh mesh{mesh_->triangles()}; }
    bool sweep(const ShortSweep& sweep) override {
        return murk::sweep({sweep.centre, settings.radii}, sweep.displacement, world).has_value();
    }
    void put(Vec3 feet) override { mover = {feet}; }
    Vec3 tick(MoveCommand command) override {
        mover = move(mover, command, settings, world);
        return mover.position;
    }

    CollisionWorld world;
    MoveSettings settings;
    Mover mover;

private:
    Ref<CollisionMesh> mesh_;
};

Walk random_walk(Vec3 start, Random& random) {
    Walk walk{start};
    Vec3 velocity;
    for (int tick = 0; tick < walk_ticks; ++tick) {
        if (tick % 60 == 0) {
            velocity = look_direction(random.between(0, 360)) * (random.below(2) ? 3.0f : 6.0f);
        }
        walk.commands.push_back({velocity, random.below(120) == 0});
    }
    return walk;
}

struct Workload {
    std::vector<Walk> walks;
    std::vector<ShortSweep> sweeps;  // 0.3 m, from places along the walks
};

/// Keeps only walks that stay mostly on the ground, since falling through nothing costs nothing.
Workload plan_workload(const std::vector<Triangle>& triangles, Murk& murk) {
    Random random{1};
    Workload workload;
    for (int tries = 0; tries < 100'000 && workload.walks.size() < walk_count; ++tries) {
        const Triangle& floor =
            triangles[random.below(static_cast<std::uint32_t>(triangles.size()))];
        const Vec3 start = floor.centre() + up * 0.2f, to_centre = up * murk.settings.radii.y;
        if (normalize_or(floor.cross(), -up).y < 0.8f) continue;
        if (deepest_overlap({start + to_centre, murk.settings.radii * 1.2f}, murk.world)) continue;
        Walk walk = random_walk(start, random);
        std::vector<ShortSweep> sweeps;
        murk.put(start);
        for (const MoveCommand& command : walk.commands) {
            const Vec3 centre = murk.tick(command) + to_centre + up * 0.1f;
            const Vec3 way = look_direction(random.between(0, 360), random.between(-60, 30));
            if (murk.mover.grounded) sweeps.push_back({centre, way * 0.3f});
        }
        if (sweeps.size() < walk_ticks / 2) continue;
        workload.walks.push_back(std::move(walk));
        workload.sweeps.insert(workload.sweeps.end(), sweeps.begin(), sweeps.end());
    }
    return workload;
}

/// Takes turns between the two, and prints each one's median CPU time for one of `count` items.
/// `work` returns a tally, printed as a mean, which shows that both did a like job.
template <class Work>
void compare(const char* job, double count, const char* tally_name,
             const std::array<Contender*, 2>& contenders, Work work) {
    std::array<std::array<double, rounds>, 2> times{};
    std::array<double, 2> tallies{};
    for (int round = 0; round < rounds; ++round) {
        for (int side = 0; side < 2; ++side) {
            const std::clock_t start = std::clock();
            tallies[side] = work(*contenders[side]) / count;
            times[side][round] = static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC;
        }
    }
    for (auto& side : times) std::ranges::sort(side);
    const double ours = times[0][rounds / 2] / count, theirs = times[1][rounds / 2] / count;
    std::printf("  %-20s %10.2f %10.2f %7.3f", job, ours, theirs, ours / theirs);
    if (tally_name) std::printf("   %s: %.2f, %.2f", tally_name, tallies[0], tallies[1]);
    std::printf("\n");
}

double count_hits(Contender& contender, const std::vector<ShortSweep>& sweeps) {
    double hits = 0;
    for (const ShortSweep& sweep : sweeps) hits += contender.sweep(sweep) ? 1 : 0;
    return hits;
}

double sum_speeds(Contender& contender, const std::vector<Walk>& walks) {
    double sum = 0;
    for (const Walk& walk : walks) {
        Vec3 feet = walk.start;
        contender.put(feet);
        for (const MoveCommand& command : walk.commands) {
            const Vec3 before = std::exchange(feet, contender.tick(command));
            sum += glm::length(horizontal(feet - before)) / move_tick_seconds;
        }
    }
    return sum;
}

}  // namespace

void bench_collision(const std::string& level_name, const std::vector<Triangle>& triangles) {
    std::printf("Collision on %s, %zu triangles\n", level_name.c_str(), triangles.size());
    Murk murk{triangles};
    const Workload workload = triangles.empty() ? Workload{} : plan_workload(triangles, murk);
    if (workload.walks.empty()) {
        std::printf("  there is no ground to walk on\n");
        return;
    }
    const std::unique_ptr<Contender> bullet = make_bullet(triangles);
    const std::array<Contender*, 2> both{&murk, bullet.get()};
    std::printf("  %-20s %10s %10s %7s\n", "CPU microseconds", "Murk", "Bullet", "ratio");
    compare("BVH build", 1, nullptr, both, [](Contender& contender) {
        contender.build();
        return 0.0;
    });
    compare("one short sweep", static_cast<double>(workload.sweeps.size()), "share that hit", both,
            [&](Contender& contender) { return count_hits(contender, workload.sweeps); });
    compare("one character tick", static_cast<double>(workload.walks.size() * walk_ticks),
            "mean m/s", both,
            [&](Contender& contender) { return sum_speeds(contender, workload.walks); });
}

}  // namespace murk::bench
