#include "game/things/crates.hpp"

#include "game/base/geometry.hpp"
#include "game/camera/camera.hpp"
#include "game/combat/vitals.hpp"
#include "game/mechanism/body.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/movement/walker.hpp"
#include "game/things/free_body.hpp"

namespace murk {
namespace {

/// Ticks for which the player leans on a prop before it moves, so that brushing one does nothing.
constexpr int leaning_ticks = 15;

/// Returns the prop's own axis along which the player is walking into it, or zero.
Vec3 way_pushed(const World& world, const OrientedBox& crate) {
    constexpr float touching = 0.08f;  // metres
    const Walker& walker = world.player_walker();
    const Vec3 feet = crate.place.to_local(walker.mover.position), radii = walker.settings.radii;
    const Vec3 way = way_into(crate, walker.mover.position), into = crate.place.rotation * way;
    const Vec3 gap = horizontal(glm::clamp(feet, crate.box.min, crate.box.max) - feet);
    const float ahead = glm::dot(gap, way);
    const bool pushes =
        ahead > 0 && ahead < radii.x + touching && glm::length(gap - way * ahead) < touching &&
        crate.box.max.y > feet.y + walker.settings.step_height &&
        crate.box.min.y < feet.y + 1.5f * radii.y &&
        glm::dot(normalize_or(horizontal(walker.wish.velocity), Vec3{0}), into) > 0.7f &&
        glm::dot(look_direction(walker.yaw), into) > 0.5f;
    return pushes ? way : Vec3{0};
}

/// Holds the player to the prop's pace, and returns how far it slides in this tick.
Vec3 lean_on(World& world, Entity entity, OrientedBox crate, Vec3 way, int ticks) {
    constexpr float fastest_turn = 6;  // degrees a tick
    Walker& walker = world.player_walker();
    const Vec3 into = crate.place.rotation * way;
    const float speed = std::min(world.identity_of(entity).values().number("push_speed"),
                                 glm::length(walker.wish.velocity));
    walker.wish.velocity = into * speed;
    if (is_third_person(world)) turn_walker(walker, yaw_of(into), fastest_turn);
    if (ticks < leaning_ticks) return Vec3{0};

    constexpr float least = 1e-3f;  // metres
    const float stride = speed * tick_seconds;
    const float room = room_to_slide(crate, way, stride, world.collision, {owner_of(entity)});
    // It stops with its middle at the brink of a drop that has no bottom.
    crate.box = crate.box.grown(horizontal(crate.box.size()) * -0.45f);
    crate.place.position += into * room;
    if (room >= std::min(stride, least) &&
        drop_under(crate, walking_radius, world.collision, {owner_of(entity)}) < infinity)
        return into * room;
    // A round prop that will not budge would otherwise turn the player aside.
    walker.wish.velocity = Vec3{0};
    return Vec3{0};
}

/// Returns how far the prop falls in this tick, which is negative if the ground lifts it.
float settle_crate(World& world, Entity entity, FreeBody& body, const OrientedBox& crate) {
    constexpr float least = 2e-3f;  // metres
    const Ignore ignore{owner_of(entity)};
    float drop = drop_under(crate, crate_sill, world.collision, ignore);
    if (drop > crate_sill) drop = drop_under(crate, walking_radius, world.collision, ignore);
    const float speed =
        std::min(body.sinking + world.settings.player.gravity * tick_seconds, most_speed);
    // It keeps to a slope or a lift, and stays where it is over nothing at all.
    if (drop < infinity && drop > std::max(speed * tick_seconds, crate_sill / 2)) {
        body.sinking = speed;
        return speed * tick_seconds;
    }
    announce_impact(world, entity, crate.bounds().centre(), std::exchange(body.sinking, 0));
    return drop < infinity && std::abs(drop) > least ? drop : 0;
}

void announce_slide(World& world, Entity entity, FreeBody& body, bool slides) {
    const bool moves = slides || body.sinking > 0;
    if (std::exchange(body.sliding, moves) != moves && (slides || !moves))
        world.events.push_back({Event::Kind::Frame, entity, moves ? "push" : "rest"});
    if (!slides) return (void)world.registry.remove<SoundSource>(entity);
    if (world.registry.all_of<SoundSource>(entity)) return;
    const std::string name = get_text(world.identity_of(entity).parameters, "sound", "push");
    set_running_sound(world, entity, world.content.find<Sound>(name), 1, 1);
}

bool can_exert(const World& world) {
    return world.player_walker().mover.grounded && has_free_hands(world) &&
           !world.registry.any_of<Rider, Noclip>(world.player) && is_alive(world, world.player) &&
           player_holder(world) == no_entity;
}

}  // namespace

void add_crate(World& world, Entity entity) {
    const KeyValues values = world.identity_of(entity).values();
    const bool pushable = values.flag("push"), climbable = values.flag("climb");
    if (!pushable && !climbable) return;
    FreeBody& body = free_body_of(world, entity);
    body.pushable = pushable;
    body.climbable = climbable && !body.portable;
    if (body.climbable) world.registry.emplace_or_replace<Usable>(entity, "Climb"_words);
}

OrientedBox crate_box(const World& world, Entity entity) {
    const Placement& place = world.placement_of(entity);
    const Quat heading = look_rotation(level_yaw_of(place.rotation));
    const auto* collider = world.registry.try_get<PropCollider>(entity);
    if (collider != nullptr && collider->radius > 0) {
        const Vec3 half{collider->radius, 0, collider->radius};
        return {{place.position, heading}, {-half, half + up * collider->height}};
    }
    return {{place.position, heading},
            transform_box(glm::mat4_cast(glm::conjugate(heading) * place.rotation),
                          world.registry.get<Volume>(entity).box)};
}

std::optional<Vec3> climbing_goal(const World& world, Entity entity) {
    const auto [body, collider] = world.registry.try_get<FreeBody, PropCollider>(entity);
    if (body == nullptr || collider == nullptr || !body->climbable || !can_exert(world))
        return std::nullopt;
    const Walker& walker = world.player_walker();
    return ledge_on(crate_box(world, entity), walker.mover, walker.settings, world.collision);
}

void climb_crate(World& world, Entity entity) {
    const std::optional<Vec3> ledge = climbing_goal(world, entity);
    if (!ledge) return;
    const OrientedBox crate = crate_box(world, entity);
    Posture& posture = player_body(world).posture;
    posture = {
        .stance = Stance::Mantling,
        .crouched = posture.crouched,
        .facing = crate.place.rotation * way_into(crate, world.player_walker().mover.position),
        .ledge = *ledge};
    world.play_sound("climb");
    world.events.push_back({Event::Kind::Frame, entity, "climb"});
}

void tick_crates(World& world) {
    int& push_ticks = player_body(world).push_ticks;
    const int leant = std::exchange(push_ticks, 0);
    const Vec3 player = world.player_walker().mover.position;
    for (auto [entity, body, transform] :
         world.registry.view<Awake, FreeBody, Transform>().each()) {
        if (!body.pushable) continue;
        auto* collider = world.registry.try_get<PropCollider>(entity);
        // The ground may not be loaded further off.
        if (collider == nullptr ||
            glm::length(horizontal(transform.now.position - player)) > walking_radius) {
            announce_slide(world, entity, body, false);
            continue;
        }
        OrientedBox crate = crate_box(world, entity);
        const bool is_free = push_ticks == 0 && body.sinking == 0 && can_exert(world);
        Vec3 move{0};
        if (const Vec3 way = is_free ? way_pushed(world, crate) : Vec3{0}; way != Vec3{0}) {
            push_ticks = std::min(leant + 1, leaning_ticks);
            move = lean_on(world, entity, crate, way, push_ticks);
        }
        const bool slides = move != Vec3{0};
        crate.place.position += move;
        move.y = -settle_crate(world, entity, body, crate);
        announce_slide(world, entity, body, slides);
        if (move == Vec3{0}) continue;
        transform.now.position += move;
        collider->last_moved = world.ticks + 1;
        place_prop_colliders(world);
    }
}

}  // namespace murk
