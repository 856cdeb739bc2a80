#include "game/enemy/rules.hpp"

#include <cassert>

#include "core/choice.hpp"
#include "core/text.hpp"
#include "game/animation/draw_model.hpp"
#include "game/animation/mannequin.hpp"
#include "game/spawning/checks.hpp"

namespace murk {
namespace {

class RuleReader {
public:
    RuleReader(World& world, const Properties& own)
        : world_(world),
          actor_(get_text(own, "actor")),
          sheet_(sheet_named(world.content.info().actors, actor_)) {
        for (const auto& [key, value] : own) sheet_[key] = value;
    }

    EnemyRules read() && {
        for (const auto& [key, value] : inner_table(sheet_, "data"))
            rules_.values["data." + key] = value;
        rules_.values["actor"] = actor_;
        read_body();
        read_vitals();
        read_mind();
        read_drops();
        const float damage = number("damage");
        for (const std::string& name : inner_names(sheet_, "attacks")) {
            if (!name.empty()) rules_.attacks.push_back(read_attack(name, damage));
        }
        if (rules_.attacks.empty()) rules_.attacks.push_back(read_attack("attack", damage));
        return std::move(rules_);
    }

private:
    static const KeySpec& spec_of(const std::string& key) {
        const KeySpec* spec = find_exact_key(enemy_keys(), key);
        assert(spec != nullptr && "the engine reads only keys that it declares");
        return *spec;
    }

    /// Returns `special` if `is_special`, and otherwise leaves the key to its own default.
    static std::optional<double> when(bool is_special, double special) {
        return is_special ? std::optional{special} : std::nullopt;
    }

    float number(const std::string& key, std::optional<double> special = {}) {
        const KeySpec& spec = spec_of(key);
        const double usual =
            special ? *special : std::get<double>(spec.default_value.value_or(0.0));
        const auto found = sheet_.find(key);
        const double given =
            found == sheet_.end() ? usual : as_number(found->second).value_or(usual);
        const double value = std::clamp(std::isfinite(given) ? given : usual, spec.low, spec.high);
        rules_.values[key] = value;
        return static_cast<float>(value);
    }

    int ticks(const std::string& key, std::optional<double> special = {}) {
        return whole_ticks(number(key, special));
    }

    bool flag(const std::string& key) {
        const bool value = KeyValues{enemy_keys(), sheet_}.flag(key);
        rules_.values[key] = value;
        return value;
    }

    std::string text(const std::string& key, std::string_view usual = {}) {
        std::string value{trim(get_text(sheet_, key, usual))};
        rules_.values[key] = value;
        return value;
    }

    std::string choice(const std::string& key) {
        const KeySpec& spec = spec_of(key);
        const std::string usual = as_text(spec.default_value.value_or(std::string{}));
        const std::string typed = lower_case(text(key, usual));
        return std::ranges::count(spec.choices, typed) > 0 ? typed : usual;
    }

    ClipChoice clip(const std::string& key, std::initializer_list<std::string_view> usual) {
        const auto exists = [&](std::string_view name) {
            return find_clip(*rules_.model, name).has_value();
        };
        const auto* found = std::ranges::find_if(usual, exists);
        const std::string name = text(key, found == usual.end() ? "" : *found);
        return name.empty() ? std::nullopt : find_clip(*rules_.model, name);
    }

    /// Reads a sound's name. The default is the first that exists of ACTOR_ENDING and MODEL_ENDING.
    std::string sound(const std::string& key, std::initializer_list<std::string_view> endings) {
        for (const std::string_view ending : endings) {
            for (const std::string& stem : {actor_, get_text(sheet_, "model")}) {
                const std::string name = stem + "_" + std::string{ending};
                if (world_.content.pack().has(asset_entry<Sound>(name))) return text(key, name);
            }
        }
        return text(key);
    }

    EnemyRules::Pace pace(const std::string& name, ClipChoice played, float usual) {
        std::optional<float> measured;
        if (played) {
            const Clip& clip = rules_.model->clips[*played];
            auto& known = world_.caches.clip_speeds;
            if (!known.contains(&clip)) known[&clip] = measure_clip_speed(*rules_.model, clip);
            measured = known[&clip];
        }
        const float natural =
            number(name + "_clip_speed", measured.value_or(usual / rules_.scale)) * rules_.scale;
        // By default an enemy is slow enough for the player to get away.
        const float most = 0.8f * world_.settings.player.run_speed;
        const bool stand_in = rules_.model == mannequin();
        return {played, natural,
                number(name + "_speed", std::min(stand_in ? usual : natural, most))};
    }

    void read_body() {
        const float step = world_.settings.player.step;
        rules_.scale = number("scale");
        number("radius");
        const float height = number("height");
        rules_.size = enemy_size(rules_.values, step);
        rules_.model = world_.content.find<Model>(text("model"));
        if (!rules_.model) {
            rules_.model = mannequin();
            rules_.scale *= height / mannequin_height;
        }
        rules_.clips = {
            clip("clips.idle", {"idle", "stand"}), clip("clips.alert", {"alert", "roar"}),
            clip("clips.hurt", {"hurt", "pain"}),  clip("clips.die", {"die", "death"}),
            clip("clips.dormant", {"dormant"}),    clip("clips.wake", {"wake"})};
        rules_.sounds = {sound("sounds.idle", {"idle"}), sound("sounds.alert", {"roar", "alert"}),
                         sound("sounds.hurt", {"hurt"}), sound("sounds.die", {"die"})};
        rules_.walk = pace("walk", clip("clips.walk", {"walk", "run"}), 1.2f);
        rules_.run = pace("run", clip("clips.run", {"run", "walk"}), 2.5f);
        if (rules_.run.speed == 0) rules_.walk.speed = 0;
        rules_.turn = number("turn_speed") * tick_seconds;
    }

    void read_vitals() {
        rules_.boss = flag("boss");
        Vitals& vitals = rules_.vitals;
        vitals.health = vitals.max_health = number("health");
        vitals.strength = number("strength");
        vitals.defence = number("defence");
        vitals.poise = number("poise");
        vitals.stagger_seconds = number("stagger");
        vitals.weight = number("weight", when(rules_.boss, 5));
        vitals.worth = number("experience");
        vitals.blood = text("blood", "blood");
        vitals.title = text("title");
        rules_.steady = ticks("steady", when(rules_.boss, 6));
    }

    void read_mind() {
        rules_.sight = number("sight");
        rules_.dark_sight = number("dark_sight");
        rules_.cone = number("cone");
        rules_.hearing = number("hearing");
        const ClipChoice alert = rules_.clips.alert;
        rules_.reaction =
            ticks("reaction", alert ? std::optional<double>{rules_.model->clips[*alert].seconds}
                                    : std::nullopt);
        rules_.memory = ticks("memory", when(rules_.boss, 60));
        rules_.search = ticks("search");
        rules_.leash = number("leash");
        rules_.keep_away = number("keep_away");
        rules_.rest = ticks("rest");
        rules_.dormant = flag("dormant");
        rules_.wake_within = number("wake_within");
        text("patrol");
        rules_.patrol = get_texts(sheet_, "patrol");
        rules_.patrol_wait = ticks("patrol_wait");
    }

    void read_drops() {
        text("drop");
        for (const std::string& item : get_texts(sheet_, "drop")) rules_.drops.push_back({item});
        for (const std::string& item : inner_names(sheet_, "drops")) {
            if (item.empty()) continue;
            const std::string key = "drops." + item;
            const float count = number(key + ".count", number(key, 1));
            rules_.drops.push_back({item, static_cast<int>(count), number(key + ".chance")});
        }
    }

    void read_timing(const std::string& prefix, Attack& attack) {
        std::optional<double> wind_up, recovery;
        if (attack.clip) {
            const Clip& played = rules_.model->clips[*attack.clip];
            const ClipEvent* event = find_by_name(played.events, "strike");
            attack.clip_strike = event != nullptr ? event->time : played.seconds / 2;
            constexpr float readable = 0.4f;  // seconds; a player needs this long to react
            wind_up = std::max(attack.clip_strike, readable);
            recovery = std::max(played.seconds - attack.clip_strike, readable);
        }
        attack.wind_up = ticks(prefix + "wind_up", wind_up);
        attack.recovery = ticks(prefix + "recovery", recovery);
        attack.cool_down =
            ticks(prefix + "cool_down", when(attack.kind != Attack::Kind::Strike, 2));
    }

    Attack read_attack(const std::string& name, float damage) {
        const std::string prefix = "attacks." + name + ".";
        Attack attack{name};
        attack.kind = static_cast<Attack::Kind>(
            std::ranges::find(attack_kinds, choice(prefix + "kind")) - attack_kinds.begin());
        const bool shoots = attack.kind == Attack::Kind::Shoot;
        const bool grabs = attack.kind == Attack::Kind::Grab;
        attack.clip = clip(prefix + "clip", {name, "attack"});
        attack.sound = sound(prefix + "sound", {name, "attack"});
        read_timing(prefix, attack);
        attack.reach = number(prefix + "reach", when(grabs, 0.5));
        attack.arc = number(prefix + "arc");
        attack.lunge = number(prefix + "lunge");
        attack.range = number(prefix + "range", shoots ? 10 : 0.7 * attack.reach + attack.lunge);
        attack.min_range = number(prefix + "min_range");
        attack.odds = number(prefix + "odds");
        attack.below_health = number(prefix + "below_health");
        attack.damage = number(prefix + "damage", damage);
        attack.poison = number(prefix + "poison");
        attack.knock_back = number(prefix + "knock_back");
        attack.hold_clip = clip(prefix + "hold_clip", {"hold"});
        attack.grip = {number(prefix + "hold_damage"), number(prefix + "hold_seconds"),
                       static_cast<int>(number(prefix + "presses"))};
        attack.hold_gap = number(prefix + "hold_gap");
        attack.muzzle_height = number(prefix + "muzzle_height", 0.7 * rules_.size.height);
        attack.muzzle_ahead = number(prefix + "muzzle_ahead", rules_.size.radius);
        attack.projectile = text(prefix + "projectile");
        attack.projectile_speed = number(prefix + "projectile_speed");
        attack.effect = text(prefix + "effect", "");
        return attack;
    }

    World& world_;
    const std::string actor_;
    Properties sheet_;
    EnemyRules rules_;
};

}  // namespace

EnemyRules read_enemy_rules(World& world, const Properties& own) {
    return RuleReader{world, own}.read();
}

void check_enemy_rule(const World& world, const std::string& key, const Value& value,
                      const Model* model) {
    const KeySpec* spec = find_exact_key(enemy_keys(), key);
    if (spec == nullptr) {
        refuse("an enemy has no rule '{}'; {}", key, suggest(key, key_names(enemy_keys(), key)));
    }
    check_value(world, *spec, key, value, model);
}

}  // namespace murk
