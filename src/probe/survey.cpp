#include "probe/survey.hpp"

#include <algorithm>
#include <unordered_map>

#include "collide/escape.hpp"
#include "core/parallel.hpp"
#include "probe/scout.hpp"

namespace murk::probing {
namespace {

constexpr std::size_t stands_a_wave = 256;

struct CellKey {
    glm::ivec3 cell;
    int setting = 0;  // tells apart stands that need a mechanism to be in different places

    bool operator==(const CellKey&) const = default;
};

struct CellHash {
    std::size_t operator()(const CellKey& key) const {
        return hash_bytes({reinterpret_cast<const std::uint8_t*>(&key), sizeof key});
    }
};

class Surveyor {
public:
    Surveyor(Site& site, std::uint64_t most_ticks, std::uint64_t seed)
        : site_(site), most_ticks_(most_ticks), seed_(seed) {
        // Any wider, and one cell could hold places on both sides of a thin wall.
        survey_.cell = std::max(site.settings.radii.x * 1.4f, 0.05f);
        for (const Triangle& triangle : site.solid->triangles()) {
            const Vec3 cross = triangle.cross();
            if (cross.y > 0.7f * glm::length(cross)) floor_area_ += cross.y / 2;
        }
    }

    Survey run(const std::function<void(double)>& show_progress) {
        enter_by_spawns();
        roam();
        do {
            flood(show_progress);
        } while (has_ticks() && (try_harder(trapped_stands()) || try_harder(stands_near_misses())));
        survey_.complete = has_ticks();
        return std::move(survey_);
    }

private:
    [[nodiscard]] bool has_ticks() const { return survey_.ticks < most_ticks_; }

    void enter_by_spawns() {
        for (std::uint32_t i = 0; i < site_.things.size(); ++i) {
            if (!site_.things[i].is(spawn_kind)) continue;
            const Vec3 home = site_.things[i].place.position;
            const Vec3 feet = escape_solid(home, {.radii = site_.settings.radii, .home = home},
                                           site_.world.collision)
                                  .value_or(home);
            const MoveResult result = settle_at(feet);
            if (result.end == MoveResult::End::Standing) survey_.spawns[i] = stand_for({result});
            if (result.end == MoveResult::End::FellOut)
                survey_.falls.push_back({no_index, {feet}, feet, feet});
        }
    }

    MoveResult settle_at(Vec3 feet) {
        return try_move(site_, site_.world.collision,
                        {.position = feet, .owner = owner_of(site_.world.player)}, {});
    }

    /// Long runs at random, so that even a few ticks see something of the whole level.
    void roam() {
        constexpr std::uint64_t longest_roam = 40'000;
        constexpr std::size_t roamers = 8;
        std::vector<std::uint32_t> places;
        for (std::size_t i = 0; i < roamers && !survey_.stands.empty(); ++i)
            places.push_back(i % survey_.stands.size());
        while (!places.empty() && survey_.ticks < std::min(most_ticks_ / 3, longest_roam)) {
            const std::uint64_t before = survey_.ticks;
            send_scouts(places, MoveSet::Roam);
            if (survey_.ticks == before) break;
            for (std::uint32_t& place : places) {
                const std::vector<Link>& links = survey_.stands[place].links;
                if (!links.empty()) place = links.back().to;
            }
        }
    }

    void flood(const std::function<void(double)>& show_progress) {
        while (has_ticks() && explored_ < survey_.stands.size()) {
            std::vector<std::uint32_t> wave;
            while (wave.size() < stands_a_wave && explored_ < survey_.stands.size())
                wave.push_back(explored_++);
            send_scouts(wave, MoveSet::LookAround);
            for (const std::uint32_t stand : wave) {
                survey_.stands[stand].explored = true;
                find_accesses(stand);
            }
            const double area = static_cast<double>(explored_) * survey_.cell * survey_.cell;
            show_progress(area / (area + floor_area_ / 4));
        }
    }

    void find_accesses(std::uint32_t stand) {
        for (const auto& [thing, poses] : things_in_reach(site_, survey_.stands[stand])) {
            survey_.accesses.push_back({stand, thing, poses});
            if (!site_.things[thing].is(cart_kind)) continue;
            const std::uint32_t seat = seat_of(thing, stand);
            if (seat != no_index) add_link(stand, {.to = seat, .poses = poses});
        }
    }

    /// A stand that belongs to no cell, and leads to wherever the cart can be left.
    std::uint32_t seat_of(std::uint32_t cart, std::uint32_t boarding) {
        if (const auto known = seats_.find(cart); known != seats_.end()) return known->second;
        const std::vector<Vec3> landings = ride_cart(site_, site_.things[cart]);
        if (landings.empty()) return seats_[cart] = no_index;
        const auto seat = static_cast<std::uint32_t>(survey_.stands.size());
        survey_.stands.push_back(
            {survey_.stands[boarding].mover, survey_.stands[boarding].underfoot});
        for (const Vec3& feet : landings) {
            const MoveResult result = settle_at(feet);
            if (result.end != MoveResult::End::Standing) continue;
            const std::uint32_t landing = stand_for({result});
            add_link(seat, {.to = landing});
            add_link(landing, {.to = seat, .only_back = true});
        }
        return seats_[cart] = seat;
    }

    [[nodiscard]] std::vector<std::uint32_t> trapped_stands() const {
        const std::vector<bool> free =
            can_get_out(site_, survey_, std::vector<bool>(site_.things.size(), true));
        return untried_stands([&](std::uint32_t stand) { return !free[stand]; });
    }

    /// Lists the stands from which a better jump might lead to something not yet reached.
    [[nodiscard]] std::vector<std::uint32_t> stands_near_misses() const {
        std::vector<bool> reached(site_.things.size());
        for (const Access& access : survey_.accesses) reached[access.thing] = true;
        std::vector<Vec3> missed;
        for (std::size_t i = 0; i < reached.size(); ++i) {
            if (site_.things[i].needed && !reached[i])
                missed.push_back(site_.things[i].place.position);
        }
        constexpr float near = 10;  // metres
        return untried_stands([&](std::uint32_t stand) {
            return std::ranges::any_of(missed, [&](Vec3 place) {
                return glm::distance(place, survey_.stands[stand].feet()) < near;
            });
        });
    }

    [[nodiscard]] std::vector<std::uint32_t> untried_stands(
        const std::function<bool(std::uint32_t)>& wanted) const {
        std::vector<std::uint32_t> found;
        for (std::uint32_t i = 0; i < survey_.stands.size() && found.size() < stands_a_wave; ++i) {
            const Stand& stand = survey_.stands[i];
            if (stand.hindered && !stand.exhausted && wanted(i)) found.push_back(i);
        }
        return found;
    }

    bool try_harder(const std::vector<std::uint32_t>& stands) {
        send_scouts(stands, MoveSet::TryEverything);
        for (const std::uint32_t stand : stands) survey_.stands[stand].exhausted = true;
        return !stands.empty();
    }

    void send_scouts(const std::vector<std::uint32_t>& stands, MoveSet moves) {
        std::vector<ScoutReport> reports(stands.size());
        parallel_for(stands.size(), [&](std::size_t i) {
            Random random{seed_};
            random.state = random.next() + (scouts_sent_ + i) * 0x632be59bd9b4e019;
            reports[i] = scout(site_, survey_.stands[stands[i]], survey_.cell, random, moves);
        });
        scouts_sent_ += stands.size();
        for (std::size_t i = 0; i < stands.size(); ++i) {
            survey_.stands[stands[i]].hindered |= reports[i].hindered;
            for (const Tried& tried : reports[i].tried) note(stands[i], tried);
        }
    }

    void note(std::uint32_t from, const Tried& tried) {
        const MoveResult& result = tried.result;
        survey_.ticks += result.ticks;
        for (const std::uint32_t thing : result.touched)
            survey_.accesses.push_back({from, thing, tried.poses});
        if (result.end == MoveResult::End::Standing)
            add_link(from, {stand_for(tried), result.keys, tried.poses});
        if (result.end == MoveResult::End::FellOut) {
            const Stand& stand = survey_.stands[from];
            survey_.falls.push_back({from,
                                     {stand.feet(), stand.underfoot, result.keys, tried.poses},
                                     result.brink,
                                     result.gap});
        }
    }

    void add_link(std::uint32_t from, const Link& link) {
        std::vector<Link>& links = survey_.stands[from].links;
        const auto covers = [&](const Link& old) {
            return old.to == link.to && old.only_back == link.only_back &&
                   (old.poses.count == 0 || old.poses == link.poses);
        };
        if (link.to != from && std::ranges::none_of(links, covers)) links.push_back(link);
    }

    std::uint32_t stand_for(const Tried& tried) {
        const Mover& mover = tried.result.mover;
        std::optional<Pose> underfoot;
        if (const std::uint32_t index = site_.mechanism_of(mover.ground.owner); index != no_index) {
            underfoot = Pose{static_cast<std::uint16_t>(index)};
            for (const Pose pose : tried.poses) {
                if (pose.mechanism == index) underfoot = pose;
            }
        }
        const float layer = std::max(site_.settings.step_height, survey_.cell / 2);
        const CellKey key{
            glm::floor(mover.position / Vec3{survey_.cell, layer, survey_.cell} + up * 0.3f),
            (underfoot ? (underfoot->mechanism + 1) * 256 + underfoot->place : 0) * 2 +
                tried.buried};
        const auto [entry, is_new] = cells_.try_emplace(key, survey_.stands.size());
        if (is_new) survey_.stands.push_back({mover, underfoot});
        return entry->second;
    }

    Site& site_;
    std::uint64_t most_ticks_, seed_;
    Survey survey_;
    std::unordered_map<CellKey, std::uint32_t, CellHash> cells_;
    std::map<std::uint32_t, std::uint32_t> seats_;  // by cart
    std::uint32_t explored_ = 0;
    std::uint64_t scouts_sent_ = 0;
    double floor_area_ = 1;
};

}  // namespace

Survey survey_level(Site& site, std::uint64_t most_ticks, std::uint64_t seed,
                    const std::function<void(double)>& show_progress) {
    return Surveyor{site, most_ticks, seed}.run(show_progress);
}

std::vector<bool> can_get_out(const Site& site, const Survey& survey,
                              const std::vector<bool>& opens) {
    std::vector<bool> free(survey.stands.size());
    std::vector<std::uint32_t> queue;
    const auto set_free = [&](std::uint32_t stand) {
        if (!free[stand]) queue.push_back(stand);
        free[stand] = true;
    };
    std::vector<std::vector<std::uint32_t>> sources(survey.stands.size());
    for (std::uint32_t i = 0; i < survey.stands.size(); ++i) {
        const Stand& stand = survey.stands[i];
        for (const Link& link : stand.links) {
            if (site.allows(link.poses, opens)) sources[link.to].push_back(i);
        }
        if (!stand.explored) set_free(i);
        for (const auto& [thing, spawn] : survey.spawns) {
            if (glm::distance(stand.feet(), survey.stands[spawn].feet()) < 1.4f * survey.cell)
                set_free(i);
        }
    }
    for (const auto& [stand, thing, poses] : survey.accesses) {
        if (site.things[thing].way_out && opens[thing] && site.allows(poses, opens))
            set_free(stand);
    }
    while (!queue.empty()) {
        const std::uint32_t stand = queue.back();
        queue.pop_back();
        for (const std::uint32_t source : sources[stand]) set_free(source);
    }
    return free;
}

}  // namespace murk::probing
