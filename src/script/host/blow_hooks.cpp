// Offers each blow to the `blow` and `hurt` hooks.
#include <algorithm>
#include <cmath>

#include "script/host/arguments.hpp"

namespace murk {

namespace {

void push_blow(lua_State* lua, World& world, const Blow& blow) {
    lua_newtable(lua);
    set_field(lua, "target", EntityRef{&world, blow.target});
    set_field(lua, "source",
              EntityRef{&world, world.registry.valid(blow.source) ? blow.source : no_entity});
    set_field(lua, "damage", Value{blow.damage});
    set_field(lua, "kind", blow.kind);
    if (!blow.weapon.empty()) set_field(lua, "weapon", blow.weapon);
    if (blow.height) set_field(lua, "height", *blow.height);
}

/// Offers a blow to a hook. Returns false if the hook cancels it.
bool offer_blow(ScriptHost& host, const EntityRef& judge, Hook hook, Blow& blow) {
    World& world = host.world();
    if (!world.registry.valid(blow.target)) return false;
    const std::optional<Value> answer =
        host.ask(judge, hook, [&](lua_State* lua) { push_blow(lua, world, blow); });
    if (!answer) return true;
    if (const auto* damage = std::get_if<double>(&*answer); damage && !std::isnan(*damage))
        blow.damage = static_cast<float>(std::clamp(*damage, 0.0, most_health));
    return *answer != Value{false};
}

bool run_hooks_for_blow(ScriptHost& host, Blow& blow) {
    World& world = host.world();
    const bool on_player = blow.target == world.player;
    // In a cutscene the player could do nothing to avoid the blow.
    if (on_player && host.in_cutscene() && blow.kind != "script") return false;
    return offer_blow(host, {}, Hook::Blow, blow) &&
           (on_player || offer_blow(host, {&world, blow.target}, Hook::Hurt, blow));
}

}  // namespace

void run_blow_hooks(ScriptHost& host) {
    // Blows that these hooks deal are not offered, or two hooks could answer each other for ever.
    CombatState& combat = host.world().combat;
    std::vector<Blow>& offered = combat.landing;
    offered.swap(combat.blows);
    combat.blows.clear();
    for (Blow& blow : offered) {
        if (!run_hooks_for_blow(host, blow)) blow.target = no_entity;
    }
    std::erase_if(offered, [](const Blow& blow) { return blow.target == no_entity; });
    combat.blows.insert(combat.blows.begin(), offered.begin(), offered.end());
}

}  // namespace murk
