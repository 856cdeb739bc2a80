#include "game/enemy/rules.hpp"

#include "asset/enemy/rule_keys.hpp"
#include "core/text.hpp"
#include "game/room/clip_speed.hpp"
#include "game/room/mannequin.hpp"
#include "game/ticks.hpp"

namespace murk {
namespace {

/// Measuring poses the model many times, so the answers are kept with the world.
struct ClipSpeeds {
    std::map<const Clip*, std::optional<float>> measured;
};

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
        const float damage = number("damage", 10);
        for (const std::string& name : inner_names(sheet_, "attacks")) {
            if (!name.empty()) rules_.attacks.push_back(read_attack(name, damage));
        }
        if (rules_.attacks.empty()) rules_.attacks.push_back(read_attack("attack", damage));
        return std::move(rules_);
    }

private:
    float number(const std::string& key, double usual) {
        const RuleKey& known = *find_rule_key(key);
        const auto found = sheet_.find(key);
        const double given =
            found == sheet_.end() ? usual : as_number(found->second).value_or(usual);
        const double value =
            std::clamp(std::isfinite(given) ? given : usual, known.low, known.high);
        rules_.values[key] = value;
        return static_cast<float>(value);
    }

    int ticks(const std::string& key, double usual_seconds) {
        return whole_ticks(number(key, usual_seconds));
    }

    bool flag(const std::string& key) {
        const bool value = get_bool(sheet_, key, false);
        rules_.values[key] = value;
        return value;
    }

    std::string text(const std::string& key, std::string_view usual = {}) {
        std::string value{trim(get_text(sheet_, key, usual))};
        rules_.values[key] = value;
        return value;
    }

    std::string choice(const std::string& key, std::string_view usual) {
        const std::string typed = lower_case(text(key, usual));
        return std::ranges::count(find_rule_key(key)->choices, typed) > 0 ? typed
                                                                          : std::string{usual};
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
            auto& known = world_.registry.ctx().emplace<ClipSpeeds>().measured;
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
        rules_.scale = number("scale", 1);
        number("radius", BodySize{}.radius);
        const float height = number("height", BodySize{}.height);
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
        rules_.turn = number("turn_speed", 240) * tick_seconds;
    }

    void read_vitals() {
        rules_.boss = flag("boss");
        Vitals& vitals = rules_.vitals;
        vitals.health = vitals.max_health = number("health", 30);
        vitals.strength = number("strength", 0);
        vitals.defence = number("defence", 0);
        vitals.poise = number("poise", 0);
        vitals.stagger_seconds = number("stagger", 0.5);
        vitals.weight = number("weight", rules_.boss ? 5 : 1);
        vitals.worth = number("experience", 0);
        vitals.blood = choice("blood", vitals.blood);
        vitals.title = text("title");
        rules_.steady = ticks("steady", rules_.boss ? 6 : 0.5);
    }

    void read_mind() {
        rules_.sight = number("sight", 12);
        rules_.cone = number("cone", 120);
        rules_.hearing = number("hearing", 1);
        const ClipChoice alert = rules_.clips.alert;
        rules_.reaction = ticks("reaction", alert ? rules_.model->clips[*alert].seconds : 0.4);
        rules_.memory = ticks("memory", rules_.boss ? 60 : 3);
        rules_.search = ticks("search", 4);
        rules_.leash = number("leash", 0);
        rules_.keep_away = number("keep_away", 0);
        rules_.rest = ticks("rest", 0.6);
        rules_.dormant = flag("dormant");
        rules_.wake_within = number("wake_within", 2.5);
        text("patrol");
        rules_.patrol = get_texts(sheet_, "patrol");
        rules_.patrol_wait = ticks("patrol_wait", 1.5);
    }

    void read_drops() {
        text("drop");
        for (const std::string& item : get_texts(sheet_, "drop")) rules_.drops.push_back({item});
        for (const std::string& item : inner_names(sheet_, "drops")) {
            if (item.empty()) continue;
            const std::string key = "drops." + item;
            const float count = number(key + ".count", number(key, 1));
            rules_.drops.push_back({item, static_cast<int>(count), number(key + ".chance", 1)});
        }
    }

    void read_timing(const std::string& prefix, Attack& attack) {
        float wind_up = 0.7f, recovery = 0.6f;
        if (attack.clip) {
            const Clip& played = rules_.model->clips[*attack.clip];
            const auto event = std::ranges::find(played.events, "strike", &ClipEvent::name);
            attack.clip_strike = event != played.events.end() ? event->time : played.seconds / 2;
            constexpr float readable = 0.4f;  // seconds; a player needs this long to react
            wind_up = std::max(attack.clip_strike, readable);
            recovery = std::max(played.seconds - attack.clip_strike, readable);
        }
        attack.wind_up = ticks(prefix + "wind_up", wind_up);
        attack.recovery = ticks(prefix + "recovery", recovery);
        attack.cool_down = ticks(prefix + "cool_down", attack.kind == Attack::Kind::Strike ? 0 : 2);
    }

    Attack read_attack(const std::string& name, float damage) {
        const std::string prefix = "attacks." + name + ".";
        Attack attack{name};
        attack.kind = static_cast<Attack::Kind>(
            std::ranges::find(attack_kinds, choice(prefix + "kind", "strike")) -
            attack_kinds.begin());
        const bool shoots = attack.kind == Attack::Kind::Shoot;
        const bool grabs = attack.kind == Attack::Kind::Grab;
        attack.clip = clip(prefix + "clip", {name, "attack"});
        attack.sound = sound(prefix + "sound", {name, "attack"});
        read_timing(prefix, attack);
        attack.reach = number(prefix + "reach", grabs ? 0.5 : 1);
        attack.arc = number(prefix + "arc", 90);
        attack.lunge = number(prefix + "lunge", 0);
        attack.range = number(prefix + "range", shoots ? 10 : 0.7 * attack.reach + attack.lunge);
        attack.min_range = number(prefix + "min_range", 0);
        attack.odds = number(prefix + "odds", 1);
        attack.below_health = number(prefix + "below_health", 1);
        attack.damage = number(prefix + "damage", damage);
        attack.poison = number(prefix + "poison", 0);
        attack.knock_back = number(prefix + "knock_back", 0.3);
        attack.hold_clip = clip(prefix + "hold_clip", {"hold"});
        attack.grip = {number(prefix + "hold_damage", Grip{}.damage),
                       number(prefix + "hold_seconds", Grip{}.seconds),
                       static_cast<int>(number(prefix + "presses", Grip{}.presses))};
        attack.hold_gap = number(prefix + "hold_gap", 0.1);
        attack.muzzle_height = number(prefix + "muzzle_height", 0.7 * rules_.size.height);
        attack.muzzle_ahead = number(prefix + "muzzle_ahead", rules_.size.radius);
        attack.projectile = text(prefix + "projectile");
        attack.projectile_speed = number(prefix + "projectile_speed", 7);
        attack.effect = choice(prefix + "effect", "");
        return attack;
    }

    World& world_;
    const std::string actor_;
    Properties sheet_;
    EnemyRules rules_;
};

}  // namespace

const Attack* EnemyRules::attack(std::string_view name) const {
    const auto found = std::ranges::find(attacks, name, &Attack::name);
    return found == attacks.end() ? nullptr : &*found;
}

EnemyRules read_enemy_rules(World& world, const Properties& own) {
    return RuleReader{world, own}.read();
}

}  // namespace murk
