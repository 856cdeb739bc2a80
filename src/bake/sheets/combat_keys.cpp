#include "asset/effect_names.hpp"
#include "asset/equipment_slots.hpp"
#include "bake/sheets/vocabulary.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

constexpr double largest_amount = 1e6, longest_deed = 60;

/// Those that mean nothing on armour or a potion.
MarkupKeys attack_keys() {
    return {number_key("damage", 0, largest_amount),
            number_key("reach", 0.1, 1000),
            number_key("arc", 0, 360),
            number_key("wind_up", 0, longest_deed),
            number_key("recovery", 0, longest_deed),
            number_key("recharge", 0, longest_deed),
            number_key("knock_back", 0, 20),
            number_key("poison", 0, 3600),
            number_key("noise", 0, 1000),
            flag_key("automatic"),
            text_key("attack_sound", Refers::Sound),
            text_key("held", Refers::Model),
            text_key("carried", Refers::Model),
            text_key("hand"),
            text_key("ammo", Refers::Item),
            whole_key("magazine", 0, 9999),
            number_key("reload_seconds", 0, longest_deed),
            text_key("projectile", Refers::Model),
            choice_key("effect", {glowing_effects.begin(), glowing_effects.end()}),
            number_key("projectile_speed", 0.1, 1000),
            number_key("projectile_gravity", -100, 100),
            number_key("magic_cost", 0, largest_amount),
            number_key("self_heal", 0, largest_amount)};
}

MarkupKeys bonus_keys() {
    return {number_key("strength", -90, largest_amount),
            number_key("defence", -90, largest_amount)};
}

}  // namespace

MarkupKeys weapon_keys() {
    return joined(attack_keys(), bonus_keys());
}

void review_weapon(const SheetReview& review) {
    const Properties& sheet = review.sheet;
    const std::string slot = equipment_slot_of(sheet);
    const auto refuse_keys = [&](const MarkupKeys& keys, std::string_view reason) {
        for (const MarkupKey& key : keys) {
            if (!sheet.contains(key.name)) continue;
            review.problems.error(
                review.place_of(key.name),
                format_text("'{}' does nothing on [{}], {}", key.name, review.name, reason));
            return;
        }
    };
    if (slot != "weapon" && slot != "spell")
        refuse_keys(attack_keys(), R"(which is no weapon; give it slot = "weapon" or "spell")");
    if (slot.empty())
        refuse_keys(bonus_keys(), R"(which cannot be equipped; give it a slot, such as "armour")");
}

MarkupKeys player_stat_keys() {
    return joined(
        {number_key("health", 1, largest_amount), number_key("magic", 0, largest_amount),
         number_key("magic_recovery", 0, largest_amount),
         number_key("invulnerable", 0, longest_deed), number_key("stagger", 0, longest_deed),
         number_key("poison_damage", 0, largest_amount), number_key("safe_fall", 0, largest_amount),
         number_key("fall_damage", 0, largest_amount), number_key("caution", 0, 1),
         number_key("danger", 0, 1), number_key("limp_speed", 0.05, 1),
         number_key("level_experience", 1, largest_amount), whole_key("max_level", 1, 999),
         number_key("growth.health", 0, largest_amount),
         number_key("growth.magic", 0, largest_amount),
         number_key("growth.strength", 0, largest_amount),
         number_key("growth.defence", 0, largest_amount)},
        bonus_keys());
}

}  // namespace murk
