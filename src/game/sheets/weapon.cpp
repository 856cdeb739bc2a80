#include "game/sheets/weapon.hpp"

#include "asset/model.hpp"
#include "asset/schema/sheet_keys.hpp"

namespace murk {

Weapon::Weapon(const Content& content, std::string_view item, const Properties& sheet,
               const std::string& hero)
    : name(item) {
    const KeyValues values{weapon_keys(), sheet};
    spell = get_text(sheet, "slot") == "spell";
    automatic = values.flag("automatic");
    self_heal = values.number("self_heal");
    damage = values.number("damage", self_heal > 0, 0);
    ammo = values.text("ammo");
    magazine = values.whole("magazine");
    projectile = values.text("projectile");
    effect = get_text(sheet, "effect", spell && projectile.empty() && damage > 0 ? "fire" : "");
    pellets = values.whole("pellets");
    shoots = !ammo.empty() || magazine > 0 || pellets > 1 || !projectile.empty() || !effect.empty();

    reach = values.number("reach", shoots, 40);
    spread = values.number("spread", pellets > 1, 12);
    aim_help = values.flag("aim_help");
    arc = values.number("arc");
    wind_up = values.number("wind_up", spell || shoots, spell ? 0.4f : 0);
    recovery = values.number("recovery");
    recharge = values.number("recharge");
    knock_back = values.number("knock_back");
    poison = values.number("poison");
    noise = values.number("noise", shoots && !spell, 12);
    magic_cost = values.number("magic_cost");
    reload_seconds = values.number("reload_seconds");
    projectile_speed = values.number("projectile_speed", !effect.empty(), 12);
    projectile_gravity = values.number("projectile_gravity");

    const std::string model = spell ? "" : get_text(sheet, "model");
    const auto variant_of = [&](const std::string& usual, const std::string& ending) {
        const std::string variant = usual + "_" + ending;
        return !ending.empty() && content.pack().has(asset_entry<Model>(variant)) ? variant : usual;
    };
    held = variant_of(get_text(sheet, "held", model), hero);
    held_empty = variant_of(held, "empty");
    carried = variant_of(get_text(sheet, "carried", model), hero);
    hand = values.text("hand");
    sound = get_text(sheet, "attack_sound", spell ? "cast" : shoots ? "shoot" : "swing");
}

Weapons read_weapons(const Content& content, const std::string& hero) {
    Weapons weapons;
    for (const auto& [item, sheet] : content.info().items) {
        const std::string slot = equipment_slot_of(sheet);
        if (slot == "weapon" || slot == "spell")
            weapons.try_emplace(item, content, item, sheet, hero);
    }
    return weapons;
}

}  // namespace murk
