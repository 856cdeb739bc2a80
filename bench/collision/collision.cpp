#include "collision.hpp"

#include <algorithm>
#include <utility>

#include "collide/ellipsoid.hpp"
#include "core/random.hpp"
#include "timing.hpp"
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

using Contenders = std::vector<Contender*>;

/// Takes turns among them, and prints each one's median CPU time for one of `count` items, and our
/// share of each peer's. `work` returns a tally, printed as a mean, which shows that all did a like
/// job.
template <class Work>
void compare(const std::string& job, double count, const char* tally_name,
             const Contenders& contenders, Work work) {
    std::vector<std::array<double, rounds>> times(contenders.size());
    std::string tallies;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t side = 0; side < contenders.size(); ++side) {
            double tally = 0;
            times[side][round] =
                cost_of([&] { tally = work(*contenders[side]); }).cpu * 1000 / count;
            if (round == 0) tallies += format_text(" {:.2f}", tally / count);
        }
    }
    for (auto& side : times) std::ranges::sort(side);
    const double ours = times[0][rounds / 2];
    std::string row = format_text("| {} | {:.2f} |", job, ours);
    for (const auto& side : std::span{times}.subspan(1))
        row += format_text(" {:.2f} ({:.2f}) |", side[rounds / 2], ours / side[rounds / 2]);
    print("{} {} |", row, tally_name != nullptr ? format_text("{}:{}", tally_name, tallies) : "");
}

/// Whether a second of walking and jumping, any of eight ways, takes it half a metre from where it
/// comes to rest. A walk may end in mid air, where it could not jump and falling is no escape.
bool can_leave(Contender& contender, Vec3 end) {
    for (int way = 0; way < 8; ++way) {
        contender.put(end);
        Vec3 feet = end;
        for (int tick = 0; tick < 60; ++tick) feet = contender.tick({});
        for (int tick = 0; tick < 60; ++tick) {
            const Vec3 now = contender.tick(
                {look_direction(45.0f * static_cast<float>(way)) * 3.0f, tick == 15});
            if (glm::length(horizontal(now - feet)) > 0.5f) return true;
        }
    }
    return false;
}

/// Ticks in which the middle went through a triangle, and walks that ended with no way out.
std::string count_faults(Contender& contender, const std::vector<Walk>& walks, const Murk& judge) {
    int crossed = 0, stuck = 0;
    for (const Walk& walk : walks) {
        Vec3 feet = walk.start;
        contender.put(feet);
        for (const MoveCommand& command : walk.commands) {
            const Vec3 before = std::exchange(feet, contender.tick(command));
            const Ray way{before + up * judge.settings.radii.y, normalize_or(feet - before, up),
                          glm::distance(before, feet)};
            crossed += judge.world.blocks(way) ? 1 : 0;
        }
        stuck += can_leave(contender, feet) ? 0 : 1;
    }
    return format_text("{}, {}", crossed, stuck);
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
            sum += glm::length(horizontal(feet - before)) / tick_seconds;
        }
    }
    return sum;
}

}  // namespace

void bench_collision(const std::string& level_name, const std::vector<Triangle>& triangles) {
    Murk murk{triangles};
    const Workload workload = triangles.empty() ? Workload{} : plan_workload(triangles, murk);
    if (workload.walks.empty()) {
        print("| {} | There is no ground to walk on |", level_name);
        return;
    }
    const std::unique_ptr<Contender> bullet = make_bullet(triangles);
    const std::unique_ptr<Contender> jolt = make_jolt(triangles);
    Contenders all{&murk, bullet.get()};
    if (jolt) all.push_back(jolt.get());
    compare(format_text("{}, {} triangles | BVH build, ms", level_name, triangles.size()), 1000,
            nullptr, all, [](Contender& contender) {
                contender.build();
                return 0.0;
            });
    compare("| Short sweep, µs", static_cast<double>(workload.sweeps.size()), "share that hit", all,
            [&](Contender& contender) { return count_hits(contender, workload.sweeps); });
    compare("| Character tick, µs", static_cast<double>(workload.walks.size() * walk_ticks),
            "mean m/s", all,
            [&](Contender& contender) { return sum_speeds(contender, workload.walks); });
    std::string faults;
    for (Contender* contender : all)
        faults += " " + count_faults(*contender, workload.walks, murk) + " |";
    print("| | Crossed, stuck |{} |", faults);
}

}  // namespace murk::bench
