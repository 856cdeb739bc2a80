#include "game/inventory/things.hpp"

#include "game/direction/spawning.hpp"

namespace murk {

void add_thing(World&, Entity) {}
void use_thing(World&, Entity) {}
void tick_things(World&) {}
void keep_thing(Ledger, World&, Entity) {}
void paint_glints(const World&, float, Frame&) {}

Entity drop_pickup(World& world, std::string_view item, int count, Vec3 position) {
    return spawn_entity(world, "pickup", position,
                        {{"item", std::string{item}}, {"count", static_cast<double>(count)}});
}

}  // namespace murk
