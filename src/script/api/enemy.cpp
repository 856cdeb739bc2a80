
#include "core/text.hpp"
#include "game/enemy/enemy_ref.hpp"
#include "game/navigation/routes.hpp"
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

EnemyRef enemy_at(lua_State* lua) {
    const auto [world, entity] = Argument{lua, 1, "self"}.living_entity();
    if (!world->registry.all_of<Enemy>(entity))
        refuse_kind(*world, entity, "only an enemy can do this");
    return {*world, entity};
}

int enemy_state(lua_State* lua) {
    const EnemyRef self = enemy_at(lua);
    const EnemyState state = self.vitals.alive() ? self.enemy.state : EnemyState::Dead;
    return give(lua, std::string{enemy_state_names[static_cast<std::size_t>(state)]});
}

int enemy_set_state(lua_State* lua) {
    static constexpr std::array<std::string_view, 6> choices{"dormant", "idle",   "patrol",
                                                             "chase",   "search", "return"};
    EnemyRef self = enemy_at(lua);
    const std::string name = Argument{lua, 2, "state"}.one_of("state", choices);
    const Argument where{lua, 3, "position"};
    const Vec3 target = where.given() ? where.position() : self.player.mover.position;
    if (!self.vitals.alive()) return 0;
    Sandbox::of(lua).charge(lua, 100);
    enter_state(self, static_cast<EnemyState>(std::ranges::find(enemy_state_names, name) -
                                              enemy_state_names.begin()));
    self.enemy.target = target;
    return 0;
}

int enemy_wake(lua_State* lua) {
    EnemyRef self = enemy_at(lua);
    if (self.vitals.alive()) alert_enemy(self);
    return 0;
}

int enemy_think(lua_State* lua) {
    EnemyRef self = enemy_at(lua);
    self.enemy.thinks = Argument{lua, 2, "on"}.boolean_or(true);
    const EnemyState state = self.enemy.state;
    if (!self.enemy.thinks && state != EnemyState::Dormant && state != EnemyState::Dead &&
        state != EnemyState::Wake && state != EnemyState::Idle)
        enter_state(self, EnemyState::Idle);
    return 0;
}

int enemy_attack(lua_State* lua) {
    EnemyRef self = enemy_at(lua);
    const std::vector<std::string> names = names_among(self.rules.attacks);
    const Attack& attack =
        self.rules
            .attacks[require_one_of("attack", Argument{lua, 2, "name"}.text_or(names[0]), names)];
    Sandbox::of(lua).charge(lua, 500);
    if (self.vitals.alive()) begin_attack(self, attack, true);
    return give(lua, static_cast<double>(attack.wind_up + attack.recovery) / ticks_a_second);
}

int enemy_sees_player(lua_State* lua) {
    const EnemyRef self = enemy_at(lua);
    Sandbox::of(lua).charge(lua, 200);
    return give(lua, self.world.level == host_of(lua).world().level && self.vitals.alive() &&
                         self.enemy.state != EnemyState::Dormant && sees_player(self));
}

int enemy_rule(lua_State* lua) {
    const Properties& values = enemy_at(lua).rules.values;
    const std::string key = Argument{lua, 2, "key"}.text();
    if (const auto found = values.find(key); found != values.end()) return give(lua, found->second);
    if (key.starts_with("data.") || key.starts_with("drops.")) return give(lua, std::nullopt);
    refuse("this enemy has no rule '{}'; {}", key, suggest(key, names_of(values)));
}

int enemy_set_rule(lua_State* lua) {
    constexpr std::size_t most_changes = 256, longest_rule = 1000;
    const EnemyRef self = enemy_at(lua);
    const std::string key = Argument{lua, 2, "key"}.text();
    const Value value = Argument{lua, 3, "value"}.plain_value();
    if (key.size() + as_text(value).size() > longest_rule) refuse("this rule is too long");
    if (self.enemy.changed.size() >= most_changes && !self.enemy.changed.contains(key))
        refuse("only {} of an enemy's rules can be changed", most_changes);
    Sandbox::of(lua).charge(lua, 100 * std::ssize(self.rules.values));
    change_enemy_rule(self.world, self.entity, key, value);
    return 0;
}

int murk_path(lua_State* lua) {
    constexpr int most_effort = 20'000;
    const Vec3 from = Argument{lua, 1, "from"}.position(), to = Argument{lua, 2, "to"}.position();
    const float radius = Argument{lua, 3, "radius"}.number_or(0, 0, 100);
    const std::optional<Route> route =
        find_route(host_of(lua).hook_world(), from, to, radius, most_effort);
    Sandbox::of(lua).charge(lua, 500 + (route ? 20 * route->effort : 0));
    if (!route || !route->arrives) return give(lua, std::nullopt);
    return give_list(lua, route->corners, [&](Vec3 corner) { push_vector(lua, corner); });
}

}  // namespace

const ApiPart enemy_api{.functions = {{"path", murk_path}},
                        .methods = {{"state", enemy_state},
                                    {"set_state", enemy_set_state},
                                    {"wake", enemy_wake},
                                    {"think", enemy_think},
                                    {"attack", enemy_attack},
                                    {"sees_player", enemy_sees_player},
                                    {"rule", enemy_rule},
                                    {"set_rule", enemy_set_rule}}};

}  // namespace murk
