#include "game/save/save_point.hpp"

namespace murk {

void add_save_point(World& world, Entity entity) {
    world.registry.emplace_or_replace<Usable>(entity, "Save"_words);
}

void use_save_point(World& world, Entity entity) {
    world.events.push_back({Event::Kind::Opened, entity, "save"});
}

}  // namespace murk
