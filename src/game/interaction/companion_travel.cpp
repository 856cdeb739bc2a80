#include "game/interaction/companion_travel.hpp"

#include "game/base/values.hpp"
#include "game/combat/combat.hpp"
#include "game/figure/light_probe.hpp"
#include "game/spawning/spawning.hpp"
#include "game/things/companions.hpp"
#include "game/things/edits.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

Entity move_companion(World& left, Entity old, World& entered) {
    const Identity& identity = left.identity_of(old);
    PlacedEntity placed{.kind = identity.kind,
                        .name = identity.name,
                        .placement = {entered.player_walker().mover.position},
                        .parameters = identity.parameters};
    // An npc of the same name is the same person, placed in each level so that each can be tried.
    if (const Entity namesake = entered.find(placed.name); namesake != no_entity) {
        if (entered.identity_of(namesake).kind == placed.kind) {
            remove_entity(entered, namesake);
        } else {
            placed.name.clear();
        }
    }
    const Entity entity = spawn_placed(entered, placed);
    for (void (*section)(Archive, World&, Entity) :
         std::array<void (*)(Archive, World&, Entity), 2>{serialize_edits, serialize_combat}) {
        Datum state;
        section(Archive::writing(state), left, old);
        if (!is_empty(state)) section(Archive::reading(state), entered, entity);
    }
    entered.registry.get<Figure>(entity).held = left.registry.get<Figure>(old).held;
    if (const auto* usable = left.registry.try_get<Usable>(old))
        entered.registry.emplace_or_replace<Usable>(entity, *usable);
    set_following(entered, entity, true);
    remove_entity(left, old);
    return entity;
}

}  // namespace

std::vector<std::pair<Entity, Entity>> bring_companions(World& left, World& entered) {
    std::vector<std::pair<Entity, Entity>> moved;
    int rank = 0;
    for (const auto& [name, old] : NamedEntities{entities_of_kind(left, "npc")}) {
        if (!is_following_player(left, old)) continue;
        const bool travels = &left != &entered;
        if (travels && room_for_entities(entered) == 0) break;
        if (travels) moved.emplace_back(old, move_companion(left, old, entered));
        put_beside_player(entered, travels ? moved.back().second : old, rank++);
    }
    if (rank > 0) update_light_probes(entered);
    return moved;
}

}  // namespace murk
