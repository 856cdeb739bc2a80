#include "game/save/references.hpp"

#include <algorithm>
#include <cassert>

namespace murk {

void keep_entity(Ledger ledger, std::string_view key, World& world, Entity& entity) {
    assert(std::ranges::count(entity_keys, key) == 1);
    std::string name =
        world.registry.valid(entity) ? world.registry.get<Identity>(entity).name : "";
    ledger(key, name);
    if (ledger.is_reading()) entity = name.empty() ? no_entity : world.find(name);
}

}  // namespace murk
