#include "game/picture/carried_weapon.hpp"

#include "game/animation/draw_model.hpp"
#include "game/combat/weapon_state.hpp"

namespace murk {
namespace {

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

std::optional<std::string_view> hand_of(const Model& hero, std::string_view asked) {
    const std::array<std::string_view, 7> names{
        asked, "weapon", "hand.R", "hand_R", "RightHand", "mixamorig:RightHand", "tag_weapon"};
    for (const std::string_view name : names) {
        if (!name.empty() && find_node(hero, name)) return name;
    }
    return std::nullopt;
}

}  // namespace

void CarriedWeapon::paint(const World& world, const Pose& hero, const Mat4& to_world,
                          const ActorLight& light, float fraction, Frame& frame) {
    const Weapon* weapon = equipped_weapon(world);
    const Ref<Model> model = weapon ? world.content.find<Model>(weapon->carried) : nullptr;
    if (!model) return;
    const Figure& figure = world.registry.get<Figure>(world.player);
    if (follow_clips(figure, *model, in_step_)) {
        pose_model(pose_, *model, in_step_, fraction);
        return draw_model(frame.moving, *model, pose_, to_world, light);
    }
    pose_clip(pose_, *model, nullptr, 0, false);
    if (const auto hand = hand_of(*figure.model, weapon->hand)) {
        draw_model(frame.moving, *model, pose_,
                   bone_placement(*figure.model, hero, *hand, to_world).matrix(), light);
    } else if (world.weapon_state.aiming && model->clips.empty()) {
        // A vertex-animated figure has no hand bone, so this guesses where the hand is.
        const float height = world.settings.player.height;
        Placement place = world.registry.get<Transform>(world.player).at(fraction);
        place.position = place.to_world(Vec3{-0.07f, 0.72f, 0.28f} * height);
        draw_model(frame.moving, *model, pose_, place.matrix(), light);
    }
}

}  // namespace murk
