#include "game/player/hero.hpp"

#include "game/combat/vitals.hpp"
#include "game/combat/weapon_state.hpp"

namespace murk {
namespace {

using ClipNames = std::initializer_list<std::string_view>;

bool play_looped(Figure& hero, ClipNames names) {
    return hero.play(first_clip_of(*hero.model, names), {.fade = 0.12f});
}

/// Plays the first of `names` that exists, at a speed that makes it last `seconds`.
bool play_once(Figure& hero, ClipNames names, float seconds, bool begins) {
    const auto clip = first_clip_of(*hero.model, names);
    if (!clip) return false;
    const float speed = hero.model->clips[*clip].seconds / std::max(seconds, tick_seconds);
    return hero.play(clip, {.loop = false, .speed = speed, .fade = 0.05f, .restart = begins});
}

bool play_weapon_clip(const WeaponState& weapon_state, const Weapon& weapon, Figure& hero) {
    const float seconds = static_cast<float>(activity_ticks(weapon_state, weapon)) * tick_seconds;
    const bool begins = weapon_state.ticks == 1;
    if (weapon_state.activity == WeaponState::Activity::Reload)
        return play_once(hero, {"reload"}, seconds, begins);
    if (weapon.spell) return play_once(hero, {"cast", "aim", "attack"}, seconds, begins);
    if (weapon.shoots) return play_once(hero, {"fire", "attack"}, seconds, begins);
    return play_once(hero, {"slash", "attack"}, seconds, begins);
}

}  // namespace

const Clip* dying_clip(const Model& model) {
    const auto clip = first_clip_of(model, {"die", "death", "death1"});
    return clip ? &model.clips[*clip] : nullptr;
}

bool play_combat_clip(const World& world, Figure& hero) {
    const Character& character = world.progress.character;
    if (character.dying > 1) {
        const Clip* clip = dying_clip(*hero.model);
        if (clip != nullptr) play(hero.animator, *hero.model, clip->name, {.loop = false});
        return clip != nullptr;
    }
    if (player_holder(world) != no_entity) return play_looped(hero, {"held"});
    if (character.stagger > 0) {
        return play_once(hero, {"hurt", "pain", "pain1"}, character.stagger_seconds,
                         character.just_hurt);
    }
    const WeaponState& weapon_state = world.weapon_state;
    const Weapon* used = weapon_in_use(world);
    if (used != nullptr && play_weapon_clip(weapon_state, *used, hero)) return true;
    if (!weapon_state.aiming) return false;
    const Weapon* weapon = equipped_weapon(world);
    return weapon != nullptr && !weapon->shoots ? play_looped(hero, {"ready", "aim"})
                                                : play_looped(hero, {"aim", "ready"});
}

}  // namespace murk
