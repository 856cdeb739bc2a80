#include "game/combat/fray.hpp"

#include "asset/effect_names.hpp"
#include "game/save/references.hpp"

namespace murk {
namespace {

template <class T, class Keep>
void keep_each(Ledger ledger, std::string_view key, std::vector<T>& items, Keep keep_one) {
    const std::optional<Ledger> list = ledger.entry(key);
    if (!list) return;
    items.resize(list->list(items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) keep_one(list->item(i), items[i]);
}

void keep_grip(Ledger ledger, Grip& grip) {
    ledger("damage", grip.damage);
    ledger("seconds", grip.seconds);
    ledger("presses", grip.presses);
}

/// Calls `keep_one` if there is a value.
template <class T, class Keep>
void keep_if_any(Ledger ledger, std::string_view key, std::optional<T>& value, Keep keep_one) {
    const std::optional<Ledger> entry = ledger.entry(key);
    if (!entry || !entry->present(value.has_value())) return value.reset();
    keep_one(*entry, value ? *value : value.emplace());
}

void keep_blow(Ledger ledger, World& world, Blow& blow) {
    keep_entity(ledger, "target", world, blow.target);
    keep_entity(ledger, "source", world, blow.source);
    ledger("damage", blow.damage);
    ledger("knock_back", blow.knock_back);
    ledger("poison", blow.poison);
    ledger("kind", blow.kind);
    ledger("weapon", blow.weapon);
    ledger("from", blow.from);
    ledger("direct", blow.direct);
    keep_if_any(ledger, "grip", blow.grip, keep_grip);
    blow.damage = std::max(blow.damage, 0.0f);
}

void keep_flight(Ledger ledger, World& world, Flight& flight) {
    ledger("position", flight.position);
    ledger("velocity", flight.velocity);
    ledger("gravity", flight.gravity);
    ledger("radius", flight.radius);
    ledger("seconds", flight.seconds);
    ledger("model", flight.model);
    ledger("effect", flight.effect);
    ledger("hits_player", flight.hits_player);
    ledger("hits_others", flight.hits_others);
    keep_blow(ledger, world, flight.blow);
    if (!ledger.is_reading()) return;
    constexpr float fastest = 1e4f;
    flight.velocity = glm::clamp(flight.velocity, -fastest, fastest);
    flight.gravity = std::clamp(flight.gravity, -fastest, fastest);
    flight.before = flight.position;
    if (!flight.effect.empty() && std::ranges::count(glowing_effects, flight.effect) == 0)
        flight.effect = glowing_effects.front();
}

}  // namespace

Fray& fray_of(World& world) {
    return world.registry.ctx().get<Fray>();
}

const Fray& fray_of(const World& world) {
    return world.registry.ctx().get<Fray>();
}

void make_noise(World& world, Vec3 position, float radius) {
    constexpr std::size_t most_noises = 64;  // in a tick
    std::vector<Noise>& made = fray_of(world).noises_made;
    if (radius > 0 && made.size() < most_noises) made.push_back({position, radius});
}

std::span<const Noise> noises(const World& world) {
    return fray_of(world).noises_heard;
}

void keep(Ledger ledger, World& world, Fray& fray) {
    keep_each(ledger, "blows", fray.blows,
              [&](Ledger item, Blow& blow) { keep_blow(item, world, blow); });
    keep_each(ledger, "projectiles", fray.flights,
              [&](Ledger item, Flight& flight) { keep_flight(item, world, flight); });
    keep_each(ledger, "noises", fray.noises_made, [](Ledger item, Noise& noise) {
        item("position", noise.position);
        item("radius", noise.radius);
    });
    keep_if_any(ledger, "hold", fray.hold, [&](Ledger entry, Hold& hold) {
        keep_entity(entry, "holder", world, hold.holder);
        keep_grip(entry, hold.grip);
        entry("ticks", hold.ticks);
        entry("struggles", hold.presses);
        constexpr int most = 100'000'000;
        hold.ticks = std::clamp(hold.ticks, 0, most);
        hold.presses = std::clamp(hold.presses, 0, most);
    });
}

}  // namespace murk
