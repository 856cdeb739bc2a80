#include "game/items/chest.hpp"

#include "game/spawning/basic_kinds.hpp"

namespace murk {

namespace {

struct Chest {};

}  // namespace

void add_chest(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    registry.emplace<Chest>(entity);
    registry.emplace_or_replace<Usable>(entity, "Open"_words);
    Figure* figure = registry.try_get<Figure>(entity);
    if (figure == nullptr) return;
    figure->play(find_clip(*figure->model, "closed"), {.fade = 0});

    registry.get<Identity>(entity).parameters.try_emplace("solid", true);
    add_prop(world, entity);
}

void open_chest(World& world, Entity entity) {
    // The game waits while the screen is up, so the lid is open at once and is seen to close.
    if (Figure* figure = world.registry.try_get<Figure>(entity))
        figure->play(find_clip(*figure->model, "open"),
                     {.loop = false, .speed = -1, .fade = 0, .restart = true});
    world.play_sound("chest");
    world.events.push_back({Event::Kind::Opened, entity, "chest"});
}

void tick_chests(World& world) {
    for (auto [entity, figure] : world.registry.view<Awake, Chest, Figure>().each()) {
        if (has_finished(figure.animator, *figure.model))
            figure.play(find_clip(*figure.model, "closed"), {.fade = 0.3f});
    }
}

}  // namespace murk
