#include "game/interaction/save_point.hpp"

namespace murk {

void add_save_point(World& world, Entity entity) {
    world.registry.emplace_or_replace<Usable>(entity, "Save"_words);
}

void use_save_point(World& world, Entity entity) {
    world.events.push_back({Event::Kind::Opened, entity, "save"});
}

void offer_save(World& world) {
    if (std::ranges::none_of(world.events, offers_save)) use_save_point(world, no_entity);
}

bool offers_save(const Event& event) {
    return event.kind == Event::Kind::Opened && event.text == "save";
}

}  // namespace murk
