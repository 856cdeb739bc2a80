#include "game/picture/figure_painter.hpp"

#include "game/animation/draw_model.hpp"
#include "game/camera/camera.hpp"
#include "game/camera/follow.hpp"
#include "game/combat/weapons.hpp"
#include "game/figure/light_probe.hpp"
#include "game/picture/hit_effects.hpp"
#include "game/picture/plate_shadows.hpp"
#include "game/player/hero.hpp"
#include "game/things/people.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

/// Adds a soft round patch that darkens the ground.
void add_shadow_patch(const Contact& ground, float radius, Rgba8 dark, MovingMesh& moving) {
    static const Material shade{.name = "shadow",
                                .blend = Blend::Subtract,
                                .double_sided = true,
                                .overlay = Overlay::Decal};
    const Vec3 normal = ground.normal;
    const Vec3 across = normalize_or(glm::cross(normal, Vec3{0, 0, 1}), {1, 0, 0});
    const Vec3 centre = ground.point + normal * 0.02f;

    constexpr std::uint32_t sides = 8;
    std::array<Vertex, 2 * sides> vertices;
    std::array<std::uint32_t, 6 * sides + 3 * (sides - 2)> indices{};
    auto* next = indices.begin();
    for (std::uint32_t i = 0; i < sides; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / sides;
        const Vec3 spoke =
            (across * portable::cos(angle) + glm::cross(normal, across) * portable::sin(angle)) *
            radius;
        vertices[i] = {.position = centre + spoke * 0.7f, .colour = dark};
        vertices[sides + i] = {.position = centre + spoke * 1.5f};
        const std::uint32_t j = (i + 1) % sides;
        next = std::ranges::copy(std::array{i, sides + i, sides + j, i, sides + j, j}, next).out;
        if (i >= 2) next = std::ranges::copy(std::array{0U, i - 1, i}, next).out;
    }
    moving.add(shade, vertices, indices);
}

/// Returns 1 for the living, falling to 0 as the death clip plays.
float uprightness(const World& world, Entity entity) {
    const Vitals* vitals = vitals_of(world, entity);
    if (vitals == nullptr || vitals->alive()) return 1;
    const Figure& figure = world.registry.get<Figure>(entity);
    const Clip* clip = playing_clip(figure.animator, *figure.model);
    if (clip == nullptr || figure.animator.layers.back().loop || clip->seconds <= 0) return 0;
    return std::max(1 - static_cast<float>(figure.animator.layers.back().time) / clip->seconds,
                    0.0f);
}

/// A hero with no clip to die by keels over backwards.
Placement toppled(const World& world, const Model& model, Placement place, float fraction) {
    const float fallen = fallen_share(world, fraction);
    if (fallen <= 0 || dying_clip(model) != nullptr) return place;
    return {place.position + up * (0.12f * fallen),
            place.rotation * look_rotation(0, -90 * fallen)};
}

/// Adds a walker's shadow, which fades as the feet leave the ground.
void add_shadow(const World& world, Entity entity, Vec3 feet, const ActorLight& light,
                Frame& frame) {
    constexpr float start = 0.3f, reach = 3;  // metres above and below the feet
    const auto ground = world.collision.cast_ray({feet + up * start, -up, start + reach},
                                                 {.owner = owner_of(entity), .actors = true});
    if (!ground) return;
    const Walker& walker = world.registry.get<Walker>(entity);
    const float presence =
        std::min(1 - (ground->distance - start) / reach, 1.0f) * uprightness(world, entity);
    if (presence <= 0) return;
    // A lift or a crate is not in the plate, so a shadow on one is drawn as a patch.
    const bool on_plate = frame.plate && world.entity_of(ground->contact.owner) == no_entity;
    if (on_plate && frame.shadows.size() < most_plate_shadows) {
        frame.shadows.push_back(walker_shadow(ground->contact.point, walker, light, presence));
    } else {
        add_shadow_patch(ground->contact, walker.settings.radii.x,
                         to_rgba8(light.on(up) * 64.0f * presence), frame.moving);
    }
}

/// Copies the hero's playbacks to `follower`, as clips of `model`. Fails if that lacks one.
bool follow_clips(const Figure& hero, const Model& model, Animator& follower) {
    follower.layers = hero.animator.layers;
    for (Playback& layer : follower.layers) {
        const Clip* clip = clip_of(layer, *hero.model);
        const auto own = clip != nullptr ? find_clip(model, clip->name) : std::nullopt;
        if (!own) return false;
        layer.clip = static_cast<std::int32_t>(*own);
    }
    return !follower.layers.empty();
}

/// A companion with no room to walk abreast comes between the camera and the hero.
bool blocks_follow_camera(const World& world, Entity entity, const Frame& frame) {
    if (frame.is_inner() || !is_following(world) || !is_companion(world, entity)) return false;
    const Vec3 eye = frame.view.eye.position;
    const Vec3 sight = horizontal(world.player_walker().mover.position - eye);
    const Vec3 offset = horizontal(world.placement_of(entity).position - eye);
    const float along = glm::dot(offset, sight) / std::max(length_squared(sight), 1e-6f);
    return along > -0.1f && along < 0.9f &&
           glm::distance(offset, sight * along) <
               world.registry.get<Walker>(entity).settings.radii.x;
}

std::optional<std::string_view> hand_of(const Model& hero, std::string_view asked) {
    const std::array<std::string_view, 7> names{
        asked, "weapon", "hand.R", "hand_R", "RightHand", "mixamorig:RightHand", "tag_weapon"};
    for (const std::string_view name : names) {
        if (!name.empty() && find_node(hero, name)) return name;
    }
    return std::nullopt;
}

}  // namespace

void FigurePainter::paint(const World& world, float fraction, const Sight& sight, Frame& frame) {
    // The eye is inside the player's figure.
    const bool hides_player =
        !frame.is_inner() &&
        (is_first_person_view(world) || is_camera_in_hero(world, frame.view.eye.position));
    for (const Entity entity : world.registry.view<Awake, Figure, LightProbe, Transform>(
             entt::exclude<Noclip, Invisible>)) {
        if (entity == world.player ? !hides_player : !blocks_follow_camera(world, entity, frame))
            paint_one(world, entity, fraction, sight.frustum, frame);
    }
    for (const Entity entity : sight.sleepers) {
        if (world.registry.try_get<Figure>(entity) != nullptr)
            paint_one(world, entity, fraction, sight.frustum, frame);
    }
}

void FigurePainter::paint_one(const World& world, Entity entity, float fraction,
                              const Frustum& frustum, Frame& frame) {
    // Keyed scenery that loops in the plates is still a prop, for other views to draw.
    const bool shows_plates =
        frame.plate || !frame.stand_ins.empty() || (frame.mirror && frame.mirror->in_plate);
    if (shows_plates && world.identity_of(entity).parameters.contains(in_plates_key)) return;
    const Figure& figure = world.registry.get<Figure>(entity);
    const Model& model = *figure.model;
    const Placement place = world.registry.get<Transform>(entity).at(fraction);
    const Mat4 to_world =
        figure.to_world(entity == world.player ? toppled(world, model, place, fraction) : place);
    // The bounds are padded, since a clip can take a model well outside its bounds at rest.
    const Aabb bounds = transform_box(to_world, model.bounds);
    if (bounds.empty() || !frustum.touches(bounds.grown(Vec3{glm::length(bounds.size())}))) return;

    pose_model(pose_, model, figure.animator, fraction);
    const ActorLight lit = light_on(world, entity);
    const ActorLight light = flashed(world, entity, lit);
    const std::size_t first_batch = frame.moving.mesh.batches.size();
    draw_model(frame.moving, model, pose_, to_world, light);
    if (entity == world.player) paint_weapon(world, to_world, lit, fraction, frame);
    for (const Figure::Held& held : figure.held) {
        pose_clip(held_pose_, *held.model, nullptr, 0, false);
        draw_model(frame.moving, *held.model, held_pose_,
                   bone_placement(model, pose_, held.bone, to_world).matrix(), light);
    }
    if (world.registry.all_of<Walker>(entity)) {
        add_shadow(world, entity, place.position, lit, frame);
    } else {
        add_prop_shadow(world, entity, place, first_batch, frame);
    }
}

void FigurePainter::paint_weapon(const World& world, const Mat4& to_world, const ActorLight& light,
                                 float fraction, Frame& frame) {
    const Weapon* weapon = equipped_weapon(world);
    const Ref<Model> model = weapon ? world.content.find<Model>(weapon->carried) : nullptr;
    if (!model) return;
    const Figure& figure = world.registry.get<Figure>(world.player);
    if (follow_clips(figure, *model, in_step_)) {
        pose_model(held_pose_, *model, in_step_, fraction);
        return draw_model(frame.moving, *model, held_pose_, to_world, light);
    }
    pose_clip(held_pose_, *model, nullptr, 0, false);
    if (const auto hand = hand_of(*figure.model, weapon->hand)) {
        draw_model(frame.moving, *model, held_pose_,
                   bone_placement(*figure.model, pose_, *hand, to_world).matrix(), light);
    } else if (world.weapon_state.aiming && model->clips.empty()) {
        // A vertex-animated figure has no hand bone, so this guesses where the hand is.
        const float height = world.settings.player.height;
        Placement place = world.registry.get<Transform>(world.player).at(fraction);
        place.position = place.to_world(Vec3{-0.07f, 0.72f, 0.28f} * height);
        draw_model(frame.moving, *model, held_pose_, place.matrix(), light);
    }
}

}  // namespace murk
