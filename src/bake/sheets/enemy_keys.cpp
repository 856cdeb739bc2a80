#include "asset/enemy/rule_keys.hpp"
#include "bake/sheets/vocabulary.hpp"
#include "core/format.hpp"
#include "core/math.hpp"

namespace murk {
namespace {

MarkupKey markup_for(const RuleKey& key) {
    using Holds = RuleKey::Holds;
    switch (key.holds) {
        case Holds::Number: return number_key(key.name, key.low, key.high);
        case Holds::Whole: return whole_key(key.name, key.low, key.high);
        case Holds::Flag: return flag_key(key.name);
        case Holds::Choice: return choice_key(key.name, {key.choices.begin(), key.choices.end()});
        case Holds::Words: return text_key(key.name, Refers::Words);
        case Holds::Model: return text_key(key.name, Refers::Model);
        case Holds::Clip: return text_key(key.name, Refers::Clip);
        case Holds::Sound: return text_key(key.name, Refers::Sound);
        case Holds::Items: return list_key(key.name, Refers::Item);
        case Holds::Markers: break;
    }
    return list_key(key.name);
}

/// Reports keys that this kind of attack does not use, so that a forgotten `kind` is noticed.
void review_attack(const SheetReview& review, const std::string& name) {
    const std::string prefix = "attacks." + name + ".";
    const std::string kind = get_text(review.sheet, prefix + "kind", "strike");
    const auto only_for = [&](std::string_view wanted, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            if (kind == wanted || !review.sheet.contains(prefix + key)) continue;
            review.problems.error(
                review.place_of(prefix + key),
                format_text("'{}' does nothing in an attack of the kind '{}'; add kind = \"{}\"",
                            key, kind, wanted));
        }
    };
    only_for("grab", {"hold_clip", "hold_damage", "hold_seconds", "hold_gap", "presses"});
    only_for("shoot",
             {"projectile", "projectile_speed", "muzzle_height", "muzzle_ahead", "effect"});
    if (get_number(review.sheet, prefix + "min_range", 0) >
        get_number(review.sheet, prefix + "range", infinity)) {
        review.problems.error(review.place_of(prefix + "min_range"),
                              "'min_range' is more than 'range', so this attack would never be "
                              "used; swap them");
    }
}

}  // namespace

MarkupKeys enemy_keys() {
    MarkupKeys keys;
    for (const RuleKey& key : rule_keys()) {
        // Markers belong to a level, and `drops` does more than `drop`.
        if (key.holds == RuleKey::Holds::Markers || key.holds == RuleKey::Holds::Items) continue;
        keys.push_back(markup_for(key));
        if (keys.back().name.starts_with("drops.")) keys.back().wildcard = Refers::Item;
    }
    return keys;
}

void review_enemy(const SheetReview& review) {
    for (const std::string& name : inner_names(review.sheet, "attacks"))
        review_attack(review, name);
}

MarkupKeys enemy_markup() {
    MarkupKeys keys{text_key("actor", Refers::Actor)};
    for (const RuleKey& key : rule_keys()) {
        if (wildcard_in(key.name).empty()) keys.push_back(markup_for(key));
    }
    return keys;
}

}  // namespace murk
