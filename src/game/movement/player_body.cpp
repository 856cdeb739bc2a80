#include "game/movement/player_body.hpp"

#include "game/base/values.hpp"
#include "game/camera/camera.hpp"
#include "game/particles/particles.hpp"

namespace murk {
namespace {

auto awake_regions(const World& world) {
    return world.registry.view<Awake, Region, Volume, Transform>().each();
}

void splash_into_water(World& world, float speed) {
    constexpr float gentlest = 2.5f;  // m/s
    const Vec3 feet = world.player_walker().mover.position;
    const auto surface = water_surface(player_body(world).waters, feet + up * 0.5f);
    if (speed < gentlest || !surface) return;
    burst_particles(world, "splash", {feet.x, *surface, feet.z}, std::min(0.9f + speed / 12, 2.0f));
    world.play_sound("splash");
}

/// Plays `name` once for each `length` metres of a climb or a swim.
void play_strokes(World& world, std::string_view name, float length) {
    Walker& walker = world.player_walker();
    walker.stride += glm::length(walker.mover.velocity) * tick_seconds;
    if (walker.stride < length) return;
    walker.stride = 0;
    world.play_sound(name, std::nullopt, 0.7f);
}

/// The eye lags a crouch, and would otherwise pass through what the body has just got under.
void keep_eye_under_roof(World& world) {
    constexpr float headroom = 0.08f;  // metres
    auto [player, walker] = world.registry.get<Player, Walker>(world.player);
    if (player.eye_glide.y <= 0) return;
    const Vec3 centre = walker.mover.position + up * walker.settings.radii.y;
    const float rise = player_view(world).eye.position.y + headroom - centre.y;
    const Vec3 ahead = look_direction(walker.yaw) * (walker.settings.radii.x * 0.9f);
    if (const auto roof =
            world.collision.cast_ray({centre + ahead, up, std::max(rise, 0.0f)}, {.actors = true}))
        player.eye_glide.y = std::max(player.eye_glide.y - (rise - roof->distance), 0.0f);
}

}  // namespace

void add_ladder(World& world, Entity entity) {
    world.registry.emplace<Region>(entity, Region::Ladder);
}

void add_water(World& world, Entity entity) {
    world.registry.emplace<Region>(entity, Region::Water);
    // A mesh that is only the surface has its water beneath it.
    constexpr float flattest = 0.5f;  // metres
    Aabb& box = world.registry.get<Volume>(entity).box;
    const Placement& place = world.placement_of(entity);
    if (box.empty() || transform_box(place.matrix(), box).size().y > flattest) return;
    const Vec3 down =
        glm::conjugate(place.rotation) * (-up * world.identity_of(entity).values().number("depth"));
    box.add(Aabb{box.min + down, box.max + down});
}

void add_cover(World& world, Entity entity) {
    world.registry.emplace<Region>(entity, Region::Cover);
}

TraverseSettings traverse_settings(World& world) {
    PlayerBody& body = player_body(world);
    body.ladders.clear();
    body.waters.clear();
    for (const auto [entity, region, volume, transform] : awake_regions(world)) {
        if (region == Region::Ladder) body.ladders.push_back({transform.now, volume.box});
        if (region == Region::Water) body.waters.push_back({transform.now, volume.box});
    }
    const PlayerSettings& chosen = world.settings.player;
    MoveSettings standing = world.player_walker().settings;
    standing.radii.y = body.half_height;
    return {standing,           chosen.crouch_height * body.scale,
            chosen.walk_speed,  chosen.crouch_speed,
            chosen.climb_speed, chosen.swim_speed,
            body.ladders,       body.waters};
}

void fit_player(World& world) {
    world.player_walker().settings =
        traverse_settings(world).body(player_body(world).posture.crouched);
}

void move_player(World& world) {
    auto [player, walker, body] = world.registry.get<Player, Walker, PlayerBody>(world.player);
    const TraverseSettings settings = traverse_settings(world);
    const Posture before = body.posture;
    const float falling = -walker.mover.velocity.y;
    body.command.walk = walker.wish;
    traverse(walker.mover, body.posture, body.command, settings, world.collision);

    const Stance stance = body.posture.stance;
    if (body.posture.crouched != before.crouched) {
        const float eye = player_view(world).eye.position.y;
        walker.settings = settings.body(body.posture.crouched);
        player.eye_glide.y += eye - player_view(world).eye.position.y;
    }
    if (body.posture.crouched) keep_eye_under_roof(world);
    if (stance == Stance::Swimming && before.stance == Stance::Walking)
        splash_into_water(world, falling);
    if (stance == Stance::Swimming) play_strokes(world, "swim", 1.8f);
    if (stance == Stance::Climbing) play_strokes(world, "climb", 0.7f);
    if (is_third_person(world) && (stance == Stance::Climbing || stance == Stance::Mantling))
        walker.yaw = yaw_of(body.posture.facing);
}

Entity water_at(const World& world, Vec3 point) {
    for (const auto [entity, region, volume, transform] : awake_regions(world)) {
        if (region == Region::Water && volume.box.contains(transform.now.to_local(point)))
            return entity;
    }
    return no_entity;
}

std::string_view player_stance(const World& world) {
    const Posture& posture = player_body(world).posture;
    if (water_at(world, player_view(world).eye.position) != no_entity) return "diving";
    if (posture.stance == Stance::Swimming) return "swimming";
    if (posture.stance != Stance::Walking) return "climbing";
    if (player_body(world).push_ticks > 0) return "pushing";
    return posture.crouched ? "crouching" : "standing";
}

bool is_player_hidden(const World& world) {
    if (world.registry.all_of<Invisible>(world.player)) return true;
    const Walker& walker = world.player_walker();
    const Vec3 middle = walker.mover.position + up * walker.settings.radii.y;
    for (const auto [entity, region, volume, transform] : awake_regions(world)) {
        if (region == Region::Cover && volume.box.contains(transform.now.to_local(middle)) &&
            (player_body(world).posture.crouched ||
             !world.identity_of(entity).values().flag("crouch")))
            return true;
    }
    return false;
}

void serialize_player_body(Archive archive, World& world, Entity entity) {
    if (entity != world.player) return;
    static constexpr std::array<std::string_view, 4> stances{"walking", "climbing", "swimming",
                                                             "mantling"};
    PlayerBody& body = player_body(world);
    Posture& posture = body.posture;
    if (!archive.is_reading() && posture == Posture{} && body.controls == FreeControls{} &&
        body.push_ticks == 0)
        return;
    serialize_enum(archive, "stance", posture.stance, stances);
    archive("crouched", posture.crouched);
    archive("descending", posture.descending);
    archive("let_go", posture.let_go_ticks, 0, ticks_a_second);
    archive("facing", posture.facing);
    archive("ledge", posture.ledge);
    archive("may_move", body.controls.move);
    archive("may_look", body.controls.look);
    archive("may_act", body.controls.act);
    if (archive.is_reading() || body.push_ticks > 0)
        archive("push", body.push_ticks, 0, ticks_a_second);
    if (!archive.is_reading()) return;
    posture.facing = glm::clamp(posture.facing, -1.0f, 1.0f);
    posture.ledge = sanitized(posture.ledge);
    fit_player(world);
}

}  // namespace murk
