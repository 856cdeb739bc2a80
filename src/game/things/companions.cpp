#include "game/things/companions.hpp"

#include "collide/ellipsoid.hpp"
#include "game/camera/camera.hpp"
#include "game/mechanism/door.hpp"
#include "game/movement/walker.hpp"
#include "game/navigation/routes.hpp"
#include "game/things/edits.hpp"
#include "game/world/sleep.hpp"

namespace murk {
namespace {

constexpr std::size_t longest_trail = 48;  // marks
constexpr float companion_turn = 9;        // degrees a tick

bool has_floor_at(const World& world, Vec3 feet, float most_drop) {
    constexpr float knee = 0.5f;  // metres
    return world.collision.blocks({feet + up * knee, -up, knee + most_drop}, {.actors = true});
}

/// Tests for a straight way of a few paces, on one level, with no wall or pit in it.
bool is_short_walk(const World& world, const Walker& walker, Vec3 from, Vec3 to) {
    const float step = walker.settings.step_height;
    const Vec3 radii = walker.settings.radii * Vec3{0.9f, 0.7f, 0.9f};
    return std::abs(to.y - from.y) <= step && has_floor_at(world, to, step) &&
           has_floor_at(world, (from + to) / 2.0f, step) &&
           !sweep({from + up * (walker.settings.radii.y * 1.15f), radii}, to - from,
                  world.collision, {.actors = true});
}

/// Marks where the player stands, and cuts out any loop that they have walked.
void extend_trail(const World& world, std::vector<Vec3>& trail) {
    const Walker& player = world.player_walker();
    const Mover& mover = player.mover;
    const Entity floor = world.entity_of(mover.ground.owner);
    // A mark on a lift would be left in mid air.
    if (!mover.grounded || world.registry.any_of<Rider, Noclip>(world.player) ||
        (floor != no_entity && world.identity_of(floor).built_in->moves))
        return;
    // This is less than the player's width, so two marks so near have no wall between them.
    const float spacing = 1.4f * player.settings.radii.x;
    const auto near = std::ranges::find_if(
        trail, [&](Vec3 mark) { return glm::distance(mark, mover.position) < spacing; });
    if (near != trail.end()) return (void)trail.erase(near + 1, trail.end());
    if (trail.size() >= longest_trail) trail.erase(trail.begin());
    trail.push_back(mover.position);
}

/// Puts it a few paces back along the trail, which is where it would have been.
void catch_up(World& world, Entity entity, Errand& errand) {
    constexpr std::ptrdiff_t paces = 4;
    std::vector<Vec3>& trail = errand.trail;
    errand.held_up = 0;
    if (trail.empty()) return;
    // It starts after the last gap in the trail, such as a ladder or a ride.
    constexpr float longest_pace = 1;  // metres
    auto first = trail.end() - 1;
    while (first != trail.begin() && trail.end() - first < paces &&
           glm::distance(*first, *(first - 1)) < longest_pace)
        --first;
    teleport(world, entity, *first, yaw_of(world.player_walker().mover.position - *first));
    trail.erase(trail.begin(), first + 1);
}

/// Returns the speed at which it sets off along the trail, or 0 if it cannot.
float walk_trail(World& world, Entity entity, Walker& walker, Errand& errand) {
    constexpr float at_mark = 0.3f, headway = 0.3f, toes = 0.3f, safe_drop = 2;  // metres
    const Vec3 feet = walker.mover.position;
    std::vector<Vec3>& trail = errand.trail;
    const auto is_at = [&](Vec3 mark) {
        return glm::length(horizontal(mark - feet)) < at_mark &&
               std::abs(mark.y - feet.y) < walker.settings.radii.y;
    };
    while (trail.size() > 1 && is_at(trail.front())) trail.erase(trail.begin());
    if (trail.empty() || is_at(trail.front())) return 0;
    if (glm::length(horizontal(feet - errand.mark)) > headway) {
        errand.mark = feet;
        errand.held_up = 0;
    }
    if (const auto& bump = walker.mover.bump) {
        const Entity met = world.entity_of(bump->owner);
        Door* door = met != no_entity ? world.registry.try_get<Door>(met) : nullptr;
        // It opens only what the player could, with no script having a say.
        if (door != nullptr && !door->locked && door->progress == 0 &&
            !world.registry.get<Usable>(met).by_script) {
            door->open = true;
            errand.held_up = -whole_ticks(std::min(door->seconds, 3.0f));
        }
    }
    constexpr int patience = 90;  // ticks
    if (++errand.held_up > patience) {
        catch_up(world, entity, errand);
        return 0;
    }

    const Vec3 heading = normalize_or(horizontal(trail.front() - feet), Vec3{0});
    turn_walker(walker, yaw_of(heading), companion_turn);
    if (!has_floor_at(world, feet + heading * toes, safe_drop) &&
        !has_floor_at(world, feet + heading * (1.3f * toes), safe_drop))
        return 0;
    float behind = glm::distance(trail.back(), world.player_walker().mover.position);
    for (Vec3 last = feet; const Vec3& mark : trail)
        behind += glm::distance(std::exchange(last, mark), mark);
    // It hurries the more the further behind it is, until it gains on a player who runs.
    constexpr float haste = 1.8f, close = 1;  // m/s for each metre; metres
    const float slowest = world.identity_of(entity).values().number("walk_speed");
    const float speed = std::max(
        std::min((behind - close) * haste, 1.1f * world.settings.player.run_speed), slowest);
    walker.wish.velocity =
        heading * (speed * std::max(glm::dot(look_direction(walker.yaw), heading), 0.0f));
    return speed;
}

/// Steps out of the way of the player or another companion. Returns its speed.
float make_way(World& world, Entity entity, Walker& walker) {
    const Vec3 feet = walker.mover.position;
    for (const auto [other, near] : world.registry.view<Awake, Walker>().each()) {
        const Vec3 offset = feet - near.mover.position;
        const float room = near.settings.radii.x + walker.settings.radii.x;
        if (other == entity || glm::length(offset) >= room ||
            (other != world.player && !is_companion(world, other)))
            continue;
        const Vec3 away = normalize_or(
            horizontal(offset), look_direction(77.0f * static_cast<float>(owner_of(entity) % 64)));
        for (const float turn : {0.0f, 60.0f, -60.0f}) {
            const Vec3 way = look_rotation(turn) * away;
            if (!is_short_walk(world, walker, feet, feet + way * walker.settings.radii.x)) continue;
            const float speed = world.identity_of(entity).values().number("walk_speed");
            turn_walker(walker, yaw_of(way), companion_turn);
            walker.wish.velocity = way * speed;
            return speed;
        }
    }
    return 0;
}

/// Under the follow camera, one who walked behind the player would hide them. Returns its speed, or
/// nothing if there is no room on either side.
std::optional<float> walk_abreast(World& world, Walker& walker, Errand& errand) {
    constexpr float near = 3.5f, slack = 0.35f, haste = 6;  // metres, and m/s for each metre
    const Vec3 feet = walker.mover.position, player = world.player_walker().mover.position;
    if (!is_following(world) || glm::distance(feet, player) > near) return std::nullopt;
    const Quat view = look_rotation(world.follow.yaw);
    const float own_side = (glm::conjugate(view) * (feet - player)).x > 0.1f ? 1 : -1;
    for (const float side : {own_side, -own_side}) {
        const Vec3 place = player + view * Vec3{1.15f * side, 0, 0};
        if (!is_short_walk(world, walker, player, place) ||
            !is_short_walk(world, walker, feet, place))
            continue;
        errand.trail.clear();
        errand.held_up = 0;
        const Vec3 way = horizontal(place - feet);
        errand.keeping_up = glm::length(way) > (errand.keeping_up ? slack / 4 : slack);
        if (!errand.keeping_up) return 0;
        const float speed =
            std::min(glm::length(way) * haste, 1.1f * world.settings.player.run_speed);
        turn_walker(walker, yaw_of(way), 2 * companion_turn);
        walker.wish.velocity = glm::normalize(way) * speed;
        return speed;
    }
    return std::nullopt;
}

float follow_player(World& world, Entity entity, Walker& walker, Errand& errand) {
    if (const std::optional<float> speed = walk_abreast(world, walker, errand))
        return *speed > 0 ? *speed : make_way(world, entity, walker);
    constexpr float stops_within = 1.5f, starts_beyond = 2;  // metres
    const Vec3 feet = walker.mover.position, player = world.player_walker().mover.position;
    const float gap = glm::distance(feet, player);
    if (gap < (errand.keeping_up ? stops_within : starts_beyond) &&
        has_line_of_sight(world, feet + up * walker.settings.radii.y,
                          player + up * walker.settings.radii.y)) {
        if (is_short_walk(world, walker, feet, player)) errand.trail.clear();
        errand.keeping_up = false;
        errand.held_up = 0;
        const float speed = make_way(world, entity, walker);
        if (speed == 0) turn_walker(walker, yaw_of(player - feet), companion_turn / 3);
        return speed;
    }
    // One that starts far from the trail takes the mesh to it, if the level has one.
    if (!errand.trail.empty() && !std::exchange(errand.keeping_up, true) &&
        glm::distance(feet, errand.trail.front()) > starts_beyond) {
        constexpr int most_effort = 6000;
        const Route* route =
            plan_route(world, feet, errand.trail.front(), walker.settings.radii.x, most_effort);
        if (route != nullptr && route->arrives)
            errand.trail.insert(errand.trail.begin(), route->corners.begin(), route->corners.end());
    }
    return walk_trail(world, entity, walker, errand);
}

}  // namespace

void set_following(World& world, Entity entity, bool follows) {
    wake(world, entity);
    Errand& errand = world.registry.get_or_emplace<Errand>(entity);
    const Errand::Company company = follows ? Errand::Company::Following : Errand::Company::Waiting;
    if (std::exchange(errand.company, company) == company) return;
    if (!errand.scripted) errand.state = Errand::State::Arrived;
    errand.keeping_up = false;
    errand.trail.clear();
    update_solidity(world, entity);
    if (!follows) show_pace(world, entity, 0);
}

bool is_following_player(const World& world, Entity entity) {
    const auto [errand, vitals] = world.registry.try_get<Errand, Vitals>(entity);
    return errand != nullptr && errand->company == Errand::Company::Following &&
           (vitals == nullptr || vitals->alive()) && !world.registry.all_of<Absent>(entity);
}

void put_beside_player(World& world, Entity entity, int rank) {
    const Walker& player = world.player_walker();
    const Walker& walker = world.registry.get<Walker>(entity);
    const Vec3 feet = player.mover.position;
    const float gap = 1.3f * (player.settings.radii.x + walker.settings.radii.x);
    Vec3 place = feet;
    for (const float turn : {130.0f, -130.0f, 80.0f, -80.0f, 180.0f, 30.0f, -30.0f}) {
        const Vec3 beside = feet + look_direction(player.yaw + turn) * gap;
        if (!is_short_walk(world, walker, feet, beside)) continue;
        place = beside;
        if (rank-- == 0) break;
    }
    wake(world, entity);
    teleport(world, entity, place, player.yaw);
    world.registry.get<Walker>(entity).last_ground = place;
    world.registry.get<Errand>(entity).trail.clear();
}

void tick_companions(World& world) {
    for (auto [entity, errand, walker] :
         world.registry.view<Awake, Errand, Walker>(entt::exclude<Rider>).each()) {
        if (!is_following_player(world, entity)) continue;
        errand.trail.reserve(longest_trail);
        // A script that sends it somewhere, or walks it, comes first.
        if (errand.state == Errand::State::Walking || walker.wish.velocity != Vec3{0}) {
            errand.trail.clear();
            errand.keeping_up = false;
            continue;
        }
        extend_trail(world, errand.trail);
        const bool holds = world.progress.story.holds_player;
        if (!holds && (errand.trail.size() >= longest_trail || is_out_of_range(world, entity)))
            catch_up(world, entity, errand);
        const float speed = holds ? 0 : follow_player(world, entity, walker, errand);
        // A clip that a script has given it is left alone while it stands.
        if (speed > 0 || errand.speed > 0) show_pace(world, entity, speed);
        errand.speed = std::min(speed, most_speed);
    }
}

}  // namespace murk
