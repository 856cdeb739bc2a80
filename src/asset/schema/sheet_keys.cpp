#include "asset/schema/sheet_keys.hpp"

#include "asset/navigation/nav_mesh.hpp"
#include "asset/schema/particle_keys.hpp"

namespace murk {

namespace {

constexpr double most_points = 1e6, minute = 60, hour = 3600;

/// Requires the key's `*` to name an item.
KeySpec for_each_item(KeySpec key) {
    key.wildcard = Refers::Item;
    return key;
}

Schema enemy_body_keys() {
    constexpr double fastest = 30;
    return {
        text_key("title", Refers::Words, "The name over a boss's gauge"),
        text_key("model", Refers::Model, "A file in models/"),
        number_key("scale", 0.05, 20, 1, "", "Multiplies the model, the radius and the height"),
        number_key("radius", 0.1, 5, BodySize{}.radius, "m", "The radius of its solid body"),
        number_key("height", 0.1, 20, BodySize{}.height, "m", "The height of its solid body"),
        number_key("health", 1, most_points, 30, "", "Its full health"),
        number_key("damage", 0, most_points, 10, "", "The default damage of its attacks"),
        number_key("strength", -90, most_points, 0, "%", "Adds to the damage that it deals"),
        number_key("defence", -90, most_points, 0, "%", "Divides the damage that it takes"),
        number_key("poise", 0, most_points, 0, "", "A blow of less damage does not stagger it"),
        number_key("stagger", 0, minute, 0.5, "s", "How long it reels from a blow"),
        number_key("steady", 0, hour, 0.5, "s", "How long after reeling it cannot be staggered"),
        number_key("weight", 0, 1000, 1, "", "Divides knock-back. At 0 nothing moves it"),
        number_key("experience", 0, most_points, 0, "", "What its death gives the player"),
        effect_key("blood", "blood", "What flies from it when it is hit"),
        flag_key("boss", false, "Shows its gauge while it fights"),
        number_key("walk_speed", 0, fastest, no_default, "m/s", "How fast it patrols"),
        number_key("run_speed", 0, fastest, no_default, "m/s", "How fast it chases"),
        number_key("turn_speed", 1, 3600, 240, "°/s", "How fast it turns"),
        number_key("walk_clip_speed", 0.01, fastest, no_default, "m/s", "Its walk clip's speed"),
        number_key("run_clip_speed", 0.01, fastest, no_default, "m/s", "Its run clip's speed"),
    };
}

constexpr double longest_sight = 40;

Schema enemy_mind_keys() {
    return {
        number_key("sight", 0, longest_sight, 12, "m", "How far it sees"),
        number_key("dark_sight", 0, 1, 0.25, "",
                   "The share of its sight that it keeps in the dark"),
        number_key("cone", 0, 360, 120, "°", "The whole width of its view"),
        number_key("hearing", 0, 100, 1, "", "Multiplies how far noises carry"),
        number_key("reaction", 0, minute, 0.4, "s", "The time from noticing to chasing"),
        number_key("memory", 0, hour, 3, "s", "How long it tracks a player out of sight"),
        number_key("search", 0, hour, 4, "s", "How long it looks about before it goes home"),
        number_key("leash", 0, 10'000, 0, "m", "It ignores a player this far from its home"),
        number_key("keep_away", 0, longest_sight, 0, "m", "It backs away from a player this near"),
        number_key("rest", 0, hour, 0.6, "s", "The time between any two attacks"),
        flag_key("dormant", false, "Lies still until the player comes near"),
        number_key("wake_within", 0, longest_sight, 2.5, "m", "A player this near wakes it"),
        list_key("patrol", Refers::Marker, "Markers to walk in a loop, with commas between them"),
        number_key("patrol_wait", 0, hour, 1.5, "s", "How long it waits at each marker"),
        list_key("drop", Refers::Item, "More items that it drops, with commas between them"),
        for_each_item(whole_key("drops.*", 0, 9999, no_default, "", "How many it drops")),
        for_each_item(whole_key("drops.*.count", 0, 9999, 1, "", "How many it drops")),
        for_each_item(number_key("drops.*.chance", 0, 1, 1, "", "The chance that it drops them")),
        text_key("clips.idle", Refers::Clip, "The clip for standing"),
        text_key("clips.walk", Refers::Clip, "The clip for walking"),
        text_key("clips.run", Refers::Clip, "The clip for running"),
        text_key("clips.alert", Refers::Clip, "The clip for noticing the player"),
        text_key("clips.hurt", Refers::Clip, "The clip for reeling"),
        text_key("clips.die", Refers::Clip, "The clip for dying"),
        text_key("clips.dormant", Refers::Clip, "The clip for lying dormant"),
        text_key("clips.wake", Refers::Clip, "The clip for getting up"),
        text_key("sounds.idle", Refers::Sound, "The sound that it makes now and then"),
        text_key("sounds.alert", Refers::Sound, "The sound of noticing the player"),
        text_key("sounds.hurt", Refers::Sound, "The sound of being hurt"),
        text_key("sounds.die", Refers::Sound, "The sound of dying"),
    };
}

Schema enemy_attack_keys() {
    Schema keys{
        choice_key("kind", strings_of(attack_kinds), "strike", "What the attack does"),
        text_key("clip", Refers::Clip, "The clip that is timed to the blow"),
        text_key("sound", Refers::Sound, "The sound at the start of the wind-up"),
        number_key("wind_up", 0.05, minute, 0.7, "s", "The time before the blow"),
        number_key("recovery", 0, minute, 0.6, "s", "The time after the blow"),
        number_key("cool_down", 0, hour, 0, "s", "The time until it can be used again"),
        number_key("range", 0, longest_sight, no_default, "m", "The widest gap to begin at"),
        number_key("min_range", 0, longest_sight, 0, "m", "The narrowest gap to begin at"),
        number_key("odds", 0, 1000, 1, "", "Its weight against the other attacks"),
        number_key("below_health", 0, 1, 1, "", "It is used only at this share of health or less"),
        number_key("damage", 0, most_points, no_default, "", "The health that it takes"),
        number_key("poison", 0, hour, 0, "s", "How long the victim is poisoned"),
        number_key("knock_back", 0, 20, 0.3, "m", "How far the victim is pushed"),
        number_key("reach", 0, longest_sight, 1, "m", "The widest gap that it hits across"),
        number_key("arc", 0, 360, 90, "°", "The width that it hits"),
        number_key("lunge", 0, 20, 0, "m", "How far the enemy springs forward"),
        text_key("hold_clip", Refers::Clip, "The clip for holding the player"),
        number_key("hold_damage", 0, most_points, 5, "", "A grab's damage in each second"),
        number_key("hold_seconds", 0.1, minute, 4, "s", "The longest that a grab lasts"),
        number_key("hold_gap", 0, 4, 0.1, "m", "How near the enemy comes in a grab"),
        whole_key("presses", 1, 1000, 8, "", "The key presses that break a grab"),
        text_key("projectile", Refers::Model, "The model of a shot"),
        number_key("projectile_speed", 0.5, 200, 7, "m/s", "How fast a shot flies"),
        number_key("muzzle_height", 0, 20, no_default, "m", "How high a shot starts"),
        number_key("muzzle_ahead", 0, 20, no_default, "m", "How far ahead a shot starts"),
        effect_key("effect", nullptr, "The glow of a shot"),
    };
    for (KeySpec& key : keys) key.name.insert(0, "attacks.*.");
    return keys;
}

}  // namespace

const Schema& item_keys() {
    static const Schema own{
        text_key("name", Refers::Words, "What the player reads"),
        text_key("description", Refers::Words, "The text shown in the inventory"),
        text_key("model", Refers::Model, "The model that lies in levels"),
        text_key("icon", Refers::Picture, "The picture shown in the inventory"),
        whole_key("stack", 1, most_items, 99, "", "How many share a slot"),
        whole_key("price", 0, most_items, 0, "", "What a trader asks"),
        choice_key("slot", strings_of(equipment_slots), nullptr, "Where it is equipped"),
        number_key("heal", 0, most_points, 0, "", "The health that using it gives"),
        number_key("restore", 0, most_points, 0, "", "The magic that using it gives"),
        flag_key("cure", false, "Using it ends poison"),
        flag_key("usable", no_default, "The inventory offers Use"),
        text_key("note", Refers::Words, "Text to read"),
        flag_key("key", false, "It cannot be sold or dropped"),
        list_key("recipe", Refers::Item, "Two items that combine into this one"),
        whole_key("makes", 1, most_items, 1, "", "How many the recipe makes"),
    };
    static const Schema keys = joined(joined(own, weapon_keys()), bonus_keys());
    return keys;
}

const Schema& weapon_keys() {
    static const Schema keys{
        number_key("damage", 0, most_points, 10, "", "The health that a hit takes"),
        number_key("reach", 0.1, 1000, 1.8, "m", "From the player's middle to the victim's skin"),
        number_key("arc", 0, 360, 70, "°", "The width of a swing"),
        whole_key("pellets", 1, 32, 1, "", "The shots in each round, each of full damage"),
        number_key("spread", 0, 180, 0, "°", "The whole width of the cone that shots stray in"),
        flag_key("aim_help", true, "A level aim also meets what is low or high"),
        number_key("wind_up", 0, minute, 0.3, "s", "The time from the key to the blow"),
        number_key("recovery", 0, minute, 0.45, "s", "The time until the next attack"),
        number_key("recharge", 0, minute, 1.3, "s", "The time for the power gauge to fill"),
        number_key("knock_back", 0, 20, 0.4, "m", "How far the victim is pushed"),
        number_key("poison", 0, hour, 0, "s", "How long the victim is poisoned"),
        number_key("noise", 0, 1000, 5, "m", "How far off enemies hear it"),
        flag_key("automatic", false, "Repeats while the key is held"),
        text_key("attack_sound", Refers::Sound, "The sound of an attack"),
        text_key("held", Refers::Model, "The model seen in first person"),
        text_key("carried", Refers::Model, "The model that the hero carries"),
        text_key("hand", Refers::Nothing, "The hero's bone that carries it"),
        text_key("ammo", Refers::Item, "The item that each attack spends one of"),
        whole_key("magazine", 0, 9999, 0, "", "The rounds between reloads"),
        number_key("reload_seconds", 0, minute, 1.2, "s", "How long a reload takes"),
        text_key("projectile", Refers::Model, "The model of a shot"),
        effect_key("effect", nullptr, "The glow of a shot"),
        number_key("projectile_speed", 0.1, 1000, 30, "m/s", "How fast a shot flies"),
        number_key("projectile_gravity", -100, 100, 0, "m/s²", "How fast a shot falls"),
        number_key("magic_cost", 0, most_points, 0, "", "The magic that each use spends"),
        number_key("self_heal", 0, most_points, 0, "", "The health that each use gives"),
    };
    return keys;
}

const Schema& bonus_keys() {
    static const Schema keys{
        number_key("strength", -90, most_points, 0, "%", "Adds to the damage dealt"),
        number_key("defence", -90, most_points, 0, "%", "Divides the damage taken"),
    };
    return keys;
}

const Schema& player_keys() {
    static const Schema own{
        number_key("health", 1, most_points, 100, "", "The player's full health"),
        number_key("magic", 0, most_points, no_default, "", "The player's full magic"),
        number_key("magic_recovery", 0, most_points, 0.5, "", "The magic regained in a second"),
        number_key("invulnerable", 0, minute, 0.6, "s", "The safe time after a blow"),
        number_key("stagger", 0, minute, 0.4, "s", "How long a blow interrupts the hero"),
        number_key("poison_damage", 0, most_points, 1, "", "Poison's damage in a second"),
        number_key("safe_fall", 0, most_points, 4, "m", "The longest fall that does no harm"),
        number_key("fall_damage", 0, most_points, 10, "", "The damage for each metre more"),
        number_key("caution", 0, 1, 0.5, "", "The share of health at which Caution begins"),
        number_key("danger", 0, 1, 0.25, "", "The share of health at which Danger begins"),
        number_key("limp_speed", 0.05, 1, 0.55, "", "The share of speed left to a hero in danger"),
        number_key("level_experience", 1, most_points, 50, "", "The experience for level 2"),
        whole_key("max_level", 1, 999, 99, "", "The highest level"),
        number_key("growth.health", 0, most_points, 10, "", "The health gained at each level"),
        number_key("growth.magic", 0, most_points, 4, "", "The magic gained at each level"),
        number_key("growth.strength", 0, most_points, 10, "", "The strength gained at each level"),
        number_key("growth.defence", 0, most_points, 5, "", "The defence gained at each level"),
        for_each_item(whole_key("items.*", 0, most_items, no_default, "", "The starting count")),
        list_key("equipped", Refers::Item, "The items that start equipped"),
        whole_key("slots", 1, 999, no_default, "", "How many stacks can be carried"),
        text_key("money", Refers::Item, "The item that traders take"),
    };
    static const Schema keys = joined(own, bonus_keys());
    return keys;
}

const Schema& enemy_keys() {
    static const Schema keys =
        joined(joined(enemy_body_keys(), enemy_mind_keys()), enemy_attack_keys());
    return keys;
}

const Schema& quest_keys() {
    static const Schema keys{
        text_key("name", Refers::Words, "What the journal calls it"),
        text_key("stages.*", Refers::Words, "What to do at that stage"),
        text_key("outcome", Refers::Words, "The text shown once it is finished"),
    };
    return keys;
}

}  // namespace murk
