#include "probe/scout.hpp"

#include <algorithm>

#include "collide/crate.hpp"

namespace murk::probing {
namespace {

class Scout {
public:
    Scout(const Site& site, const Stand& stand, float cell, Random random)
        : site_(site),
          stand_(stand),
          cell_(cell),
          random_(random),
          collision_(site.world.collision) {}

    void look_around() {
        const Vec3 middle = (glm::floor(stand_.feet() / cell_) + 0.5f) * cell_;
        for (const Vec3& way : grid_ways) {
            const Vec3 step = horizontal(middle + way * cell_ - stand_.feet());
            if (!attempt({yaw_of(step), glm::length(step), true, Leap::Never, 0})) continue;
            report.hindered = true;
            const float yaw = yaw_of(way);
            attempt({yaw + random_.between(-20, 20), 2 * cell_, false, Leap::Never, 0});
            attempt({yaw + random_.between(15, 60), 3 * cell_});
            attempt({yaw - random_.between(15, 60), 3 * cell_});
            if (crouch_helps())
                attempt({.yaw = yaw, .distance = cell_, .air_ticks = 0, .crouch = true});
            if (!site_.can_jump) continue;
            attempt({yaw + random_.between(-45, 45), cell_, false, Leap::AtOnce});
            attempt({yaw + random_.between(-45, 45), 3 * cell_, true, Leap::AtBrink});
        }
        ride_lift();
        for (const auto& [owner, crate] : site_.crates) climb(owner, crate);
        if (!is_afloat()) return;
        attempt({});
        attempt({.yaw = random_.between(-180, 180), .distance = cell_, .crouch = true});
    }

    void try_everything() {
        constexpr int ways = 24;
        for (int i = 0; i < ways; ++i) {
            const float yaw = (i + random_.unit()) * 360 / ways;
            attempt({yaw, cell_ * random_.between(0.5f, 2), false, Leap::Never, 0});
            attempt({yaw, 4});
            if (crouch_helps()) attempt({.yaw = yaw, .distance = 2, .crouch = true});
            if (!site_.can_jump) continue;
            attempt(
                {yaw, cell_, true, Leap::AtOnce, static_cast<std::uint16_t>(random_.below(40))});
            attempt({yaw, 3, true, Leap::AtBrink});
        }
    }

    void roam() {
        const bool leaps = site_.can_jump && random_.below(4) == 0;
        attempt({random_.between(-180, 180), random_.between(2, 16), true,
                 leaps ? Leap::AtBrink : Leap::Never});
    }

    ScoutReport report;

private:
    [[nodiscard]] bool is_afloat() const { return !stand_.mover.grounded; }
    [[nodiscard]] bool crouch_helps() const {
        return site_.traversal.crouch_height > 0 || is_afloat();
    }

    /// Once for each way that the mechanisms on its path can stand. True if any was hindered.
    bool attempt(const Attempt& attempt) {
        const std::vector<Tried>& tried = report.tried;
        const std::size_t first = tried.size();
        const Poses usual = site_.poses_near({}, stand_.underfoot).front();
        attempt_with(attempt, usual);
        const Aabb region = tried.size() > first ? tried.back().result.path.grown(Vec3{0.05f})
                                                 : site_.body_at(stand_.feet()).grown(Vec3{cell_});
        for (const Poses& poses : site_.poses_near(region, stand_.underfoot)) {
            if (poses != usual) attempt_with(attempt, poses);
        }
        return std::any_of(tried.begin() + first, tried.end(),
                           [](const Tried& one) { return one.result.hindered; });
    }

    void attempt_with(const Attempt& attempt, const Poses& poses) {
        site_.pose(collision_, poses);
        if (site_.mechanisms.empty() || !site_.is_buried(stand_.feet(), collision_))
            keep(try_move(site_, collision_, stand_.mover, attempt), poses);
        site_.unpose(collision_, poses);
    }

    void keep(MoveResult result, const Poses& poses) {
        const bool buried =
            poses.count > 0 && site_.is_buried(result.mover.position, site_.world.collision);
        report.tried.push_back({std::move(result), poses, buried});
    }

    /// Climbs onto the crate in each of its places that is beside the stand.
    void climb(std::uint32_t owner, const OrientedBox& as_built) {
        const std::uint32_t index = site_.mechanism_of(owner);
        if (stand_.underfoot && stand_.underfoot->mechanism == index) return;
        const std::size_t places = index != no_index ? site_.mechanisms[index].places.size() : 1;
        for (std::size_t place = 0; place < places; ++place) {
            OrientedBox crate = as_built;
            if (place != 0) crate.place.position = site_.mechanisms[index].places[place].position;
            if (crate.bounds().distance(stand_.feet()) > 4 * site_.settings.radii.y) continue;
            Poses poses = site_.poses_near({}, stand_.underfoot).front();
            if (place != 0)
                poses.add({static_cast<std::uint16_t>(index), static_cast<std::uint16_t>(place)});
            site_.pose(collision_, poses);
            const auto ledge = ledge_on(crate, stand_.mover, site_.settings, collision_);
            if (ledge && !site_.is_buried(stand_.feet(), collision_))
                keep(try_move(site_, collision_, {.position = *ledge, .owner = stand_.mover.owner},
                              {}),
                     poses);
            site_.unpose(collision_, poses);
        }
    }

    void ride_lift() {
        if (!stand_.underfoot) return;
        const auto [index, here] = *stand_.underfoot;
        const Mechanism& lift = site_.mechanisms[index];
        for (const int next : {here - 1, here + 1}) {
            if (!lift.carries || next < 0 || next >= std::ssize(lift.places)) continue;
            Poses poses;
            if (next != 0) poses.add({index, static_cast<std::uint16_t>(next)});
            site_.pose(collision_, poses);
            const Pushed carried =
                push(stand_.mover, lift.places[next].position - lift.places[here].position,
                     stand_.mover.ground.owner, site_.settings, collision_);
            if (!carried.squeezed) keep(try_move(site_, collision_, carried.mover, {}), poses);
            site_.unpose(collision_, poses);
        }
    }

    const Site& site_;
    const Stand& stand_;
    float cell_;
    Random random_;
    CollisionWorld collision_;
};

}  // namespace

ScoutReport scout(const Site& site, const Stand& stand, float cell, Random random, MoveSet moves) {
    Scout sent{site, stand, cell, random};
    switch (moves) {
        case MoveSet::Roam: sent.roam(); break;
        case MoveSet::LookAround: sent.look_around(); break;
        case MoveSet::TryEverything: sent.try_everything(); break;
    }
    return std::move(sent.report);
}

}  // namespace murk::probing
