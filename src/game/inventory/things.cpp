#include "game/inventory/things.hpp"

#include "game/inventory/inventory.hpp"

namespace murk {

Inventory new_inventory(const Content&) {
    return {};
}
void keep(Ledger, Inventory&) {}
void add_thing(World&, Entity) {}
void use_thing(World&, Entity) {}
void tick_things(World&) {}
void keep_thing(Ledger, World&, Entity) {}

}  // namespace murk
