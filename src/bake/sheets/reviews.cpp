#include "bake/sheets/reviews.hpp"

#include <algorithm>

#include "asset/schema/particle_keys.hpp"
#include "asset/schema/sheet_keys.hpp"
#include "core/format.hpp"
#include "core/math.hpp"

namespace murk {

namespace {

std::vector<std::string> sorted_recipe(const Properties& sheet) {
    std::vector<std::string> parts = get_texts(sheet, "recipe");
    std::ranges::sort(parts);
    return parts;
}

/// Reports keys that this kind of attack does not use, so that a forgotten `kind` is noticed.
void review_attack(const SheetReview& review, const std::string& name) {
    const std::string prefix = "attacks." + name + ".";
    const std::string kind = get_text(review.sheet, prefix + "kind", attack_kinds.front());
    const auto only_for = [&](std::string_view wanted, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            if (kind == wanted || !review.sheet.contains(prefix + key)) continue;
            review.error(
                prefix + key,
                format_text("'{}' does nothing in an attack of the kind '{}'; add kind = \"{}\"",
                            key, kind, wanted));
        }
    };
    only_for("grab", {"hold_clip", "hold_damage", "hold_seconds", "hold_gap", "presses"});
    only_for("shoot",
             {"projectile", "projectile_speed", "muzzle_height", "muzzle_ahead", "effect"});
    if (get_number(review.sheet, prefix + "min_range", 0) >
        get_number(review.sheet, prefix + "range", infinity)) {
        review.error(prefix + "min_range",
                     "'min_range' is more than 'range', so this attack would never be "
                     "used; swap them");
    }
}

void review_item(const SheetReview& review) {
    const std::vector<std::string> parts = sorted_recipe(review.sheet);
    if (parts.empty()) return;
    if (parts.size() != 2) {
        return review.error(
            "recipe",
            format_text("a recipe names two items, not {}; for more, combine them in steps",
                        parts.size()));
    }
    for (const auto& [name, sheet] : review.items) {
        if (name == review.name) break;
        if (sorted_recipe(sheet) != parts) continue;
        review.error("recipe", format_text("'{}' and '{}' already make '{}'; change one recipe",
                                           parts[0], parts[1], name));
    }
}

void review_weapon(const SheetReview& review) {
    const Properties& sheet = review.sheet;
    const std::string slot = equipment_slot_of(sheet);
    const auto refuse_keys = [&](const Schema& keys, std::string_view reason) {
        for (const KeySpec& key : keys) {
            if (!sheet.contains(key.name)) continue;
            review.error(key.name, format_text("'{}' does nothing on [{}], {}", key.name,
                                               review.name, reason));
            return;
        }
    };
    if (slot != "weapon" && slot != "spell")
        refuse_keys(weapon_keys(), R"(which is no weapon; give it slot = "weapon" or "spell")");
    if (slot.empty())
        refuse_keys(bonus_keys(), R"(which cannot be equipped; give it a slot, such as "armour")");
}

void review_player(const SheetReview& review) {
    std::map<std::string, std::string> worn;  // by slot
    for (const std::string& item : get_texts(review.sheet, "equipped")) {
        if (!review.items.contains(item)) continue;
        const std::string slot = equipment_slot_of(sheet_named(review.items, item));
        if (slot.empty()) {
            review.error(
                "equipped",
                format_text("'{}' cannot be equipped; give it a 'slot' in items.toml", item));
        } else if (const auto [other, is_first] = worn.try_emplace(slot, item); !is_first) {
            review.error("equipped",
                         format_text("'{}' and '{}' both go in the slot '{}'; equip one",
                                     other->second, item, slot));
        }
    }
}

void review_quest(const SheetReview& review) {
    const std::vector<std::string> stages = inner_names(review.sheet, "stages");
    const bool is_list = review.sheet.contains("stages.0");
    if (!stages.empty() && !is_list) return;
    review.error(
        "stages.0",
        format_text("[{}] needs stages with names, each on a line such as stages.ask = \"Ask about "
                    "the well.\"",
                    review.name));
}

void review_particles(const SheetReview& review) {
    const Properties& sheet = review.sheet;
    const auto refuse_if = [&](bool is_wrong, const char* key, std::string_view fault) {
        if (is_wrong)
            review.problems.error(review.place_of(key), format_text("'{}' {}", key, fault));
    };
    const KeyValues values{particle_keys(), sheet};
    refuse_if(values.number("rate") * values.number("life") > most_particles, "rate",
              format_text("times 'life' is over {} particles at once; lower one", most_particles));
    refuse_if(sheet.contains("colour.3"), "colour", "takes at most three colours; remove some");
    const bool has_picture = !values.text("picture").empty();
    refuse_if(has_picture && sheet.contains("shape"), "shape",
              "does nothing with a 'picture'; remove one");
    for (const char* key : {"frames", "rows", "fps"})
        refuse_if(!has_picture && sheet.contains(key), key,
                  "needs a 'picture'; name one in pictures/");
}

}  // namespace

void review_sheet(std::string_view file, const SheetReview& review) {
    if (file == "items.toml") {
        review_item(review);
        review_weapon(review);
    } else if (file == "quests.toml") {
        review_quest(review);
    } else if (file == "particles.toml") {
        review_particles(review);
    } else if (review.name == player_sheet) {
        review_player(review);
    } else {
        for (const std::string& name : inner_names(review.sheet, "attacks"))
            review_attack(review, name);
    }
}

}  // namespace murk
