#include "asset/enemy/rule_keys.hpp"

#include <algorithm>

#include "asset/effect_names.hpp"
#include "core/text.hpp"

namespace murk {

std::span<const RuleKey> rule_keys() {
    using Holds = RuleKey::Holds;
    constexpr double hour = 3600, minute = 60, in_sight = 40, fastest = 30;
    static const std::vector<RuleKey> keys{
        {"title", Holds::Words},
        {"model", Holds::Model},
        {"scale", Holds::Number, 0.05, 20},
        {"radius", Holds::Number, 0.1, 5},
        {"height", Holds::Number, 0.1, 20},
        {"health", Holds::Number, 1},
        {"damage"},
        {"strength", Holds::Number, -90},
        {"defence", Holds::Number, -90},
        {"poise"},
        {"stagger", Holds::Number, 0, minute},
        {"steady", Holds::Number, 0, hour},
        {"weight", Holds::Number, 0, 1000},
        {"experience"},
        {"blood", Holds::Choice, 0, 0, hit_effects},
        {"boss", Holds::Flag},
        {"walk_speed", Holds::Number, 0, fastest},
        {"run_speed", Holds::Number, 0, fastest},
        {"turn_speed", Holds::Number, 1, 3600},
        {"walk_clip_speed", Holds::Number, 0.01, fastest},
        {"run_clip_speed", Holds::Number, 0.01, fastest},
        {"sight", Holds::Number, 0, in_sight},
        {"cone", Holds::Number, 0, 360},
        {"hearing", Holds::Number, 0, 100},
        {"reaction", Holds::Number, 0, minute},
        {"memory", Holds::Number, 0, hour},
        {"search", Holds::Number, 0, hour},
        {"leash", Holds::Number, 0, 10'000},
        {"keep_away", Holds::Number, 0, in_sight},
        {"rest", Holds::Number, 0, hour},
        {"dormant", Holds::Flag},
        {"wake_within", Holds::Number, 0, in_sight},
        {"patrol", Holds::Markers},
        {"patrol_wait", Holds::Number, 0, hour},
        {"drop", Holds::Items},
        {"drops.*", Holds::Whole, 0, 9999},
        {"drops.*.count", Holds::Whole, 0, 9999},
        {"drops.*.chance", Holds::Number, 0, 1},
        {"clips.idle", Holds::Clip},
        {"clips.walk", Holds::Clip},
        {"clips.run", Holds::Clip},
        {"clips.alert", Holds::Clip},
        {"clips.hurt", Holds::Clip},
        {"clips.die", Holds::Clip},
        {"clips.dormant", Holds::Clip},
        {"clips.wake", Holds::Clip},
        {"sounds.idle", Holds::Sound},
        {"sounds.alert", Holds::Sound},
        {"sounds.hurt", Holds::Sound},
        {"sounds.die", Holds::Sound},
        {"attacks.*.kind", Holds::Choice, 0, 0, attack_kinds},
        {"attacks.*.clip", Holds::Clip},
        {"attacks.*.sound", Holds::Sound},
        {"attacks.*.wind_up", Holds::Number, 0.05, minute},
        {"attacks.*.recovery", Holds::Number, 0, minute},
        {"attacks.*.cool_down", Holds::Number, 0, hour},
        {"attacks.*.range", Holds::Number, 0, in_sight},
        {"attacks.*.min_range", Holds::Number, 0, in_sight},
        {"attacks.*.odds", Holds::Number, 0, 1000},
        {"attacks.*.below_health", Holds::Number, 0, 1},
        {"attacks.*.damage"},
        {"attacks.*.poison", Holds::Number, 0, hour},
        {"attacks.*.knock_back", Holds::Number, 0, 20},
        {"attacks.*.reach", Holds::Number, 0, in_sight},
        {"attacks.*.arc", Holds::Number, 0, 360},
        {"attacks.*.lunge", Holds::Number, 0, 20},
        {"attacks.*.hold_clip", Holds::Clip},
        {"attacks.*.hold_damage"},
        {"attacks.*.hold_seconds", Holds::Number, 0.1, minute},
        {"attacks.*.hold_gap", Holds::Number, 0, 4},
        {"attacks.*.presses", Holds::Whole, 1, 1000},
        {"attacks.*.projectile", Holds::Model},
        {"attacks.*.projectile_speed", Holds::Number, 0.5, 200},
        {"attacks.*.muzzle_height", Holds::Number, 0, 20},
        {"attacks.*.muzzle_ahead", Holds::Number, 0, 20},
        {"attacks.*.effect", Holds::Choice, 0, 0, glowing_effects},
    };
    return keys;
}

std::string_view wildcard_in(std::string_view name) {
    return name.starts_with("attacks.") || name.starts_with("drops.") ? split(name, '.')[1] : "";
}

const RuleKey* find_rule_key(std::string_view name) {
    std::string pattern{name};
    if (const std::string_view part = wildcard_in(name); !part.empty())
        pattern.replace(name.find('.') + 1, part.size(), "*");
    const std::span<const RuleKey> keys = rule_keys();
    const auto found =
        std::ranges::find_if(keys, [&](const RuleKey& key) { return pattern == key.name; });
    return found == keys.end() ? nullptr : &*found;
}

}  // namespace murk
