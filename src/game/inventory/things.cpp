#include "game/inventory/things.hpp"

#include "game/figure/figure.hpp"
#include "game/inventory/dropping.hpp"
#include "game/inventory/pickup.hpp"
#include "game/inventory/trade.hpp"
#include "game/progress.hpp"
#include "game/world/blockers.hpp"
#include "game/world/kinds.hpp"

namespace murk {
namespace {

struct Chest {};

void play_chest_clip(Figure& figure, std::string_view name, const PlayOptions& options) {
    if (const auto clip = find_clip(*figure.model, name))
        play(figure.animator, *figure.model, *clip, options);
}

void add_chest(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    registry.emplace<Chest>(entity);
    registry.emplace_or_replace<Usable>(entity, "Open"_words);
    Figure* figure = registry.try_get<Figure>(entity);
    if (figure == nullptr) return;
    play_chest_clip(*figure, "closed", {.fade = 0});
    registry.emplace_or_replace<Volume>(entity,
                                        transform_box(figure->to_world({}), figure->model->bounds));
    registry.get<Identity>(entity).parameters.try_emplace("solid", true);
    add_blocker(world, entity);
}

void open_chest(World& world, Entity entity) {
    // The game waits while the screen is up, so the lid is open at once and is seen to close.
    if (Figure* figure = world.registry.try_get<Figure>(entity))
        play_chest_clip(*figure, "open", {.loop = false, .speed = -1, .fade = 0, .restart = true});
    world.play_sound("chest", std::nullopt);
    world.events.push_back({Event::Kind::Opened, entity, "chest"});
}

/// A save may hold a pickup that was dropped before the maker removed its item from the game.
void forget_stray_pickups(World& world) {
    std::vector<Entity> strays;
    for (const auto [entity, identity] : world.registry.view<StrayPickup, Identity>().each()) {
        if (identity.placed == nullptr) strays.push_back(entity);
    }
    for (const Entity entity : strays) remove_entity(world, entity);
}

}  // namespace

void add_thing(World& world, Entity entity) {
    const std::string kind = world.registry.get<Identity>(entity).kind;
    if (kind == "pickup") add_pickup(world, entity);
    if (kind == "chest") add_chest(world, entity);
    if (is_trader(world, entity))
        world.registry.emplace_or_replace<Usable>(entity, "Trade"_words, 2.5f);
}

void use_thing(World& world, Entity entity) {
    if (auto* pickup = world.registry.try_get<Pickup>(entity)) pickup->wanted = true;
    if (world.registry.all_of<Chest>(entity)) open_chest(world, entity);
    if (is_trader(world, entity)) world.events.push_back({Event::Kind::Opened, entity, "trade"});
}

void tick_things(World& world) {
    forget_stray_pickups(world);
    move_pending_drops(world);
    // If there are scripts, their host collects pickups once the tick is over.
    if (!world.progress.inventory.hooks) settle_pickups(world);
    for (auto [entity, figure] : world.registry.view<Awake, Chest, Figure>().each()) {
        if (has_finished(figure.animator, *figure.model))
            play_chest_clip(figure, "closed", {.fade = 0.3f});
    }
}

void keep_thing(Ledger ledger, World& world, Entity entity) {
    if (auto* blocker = world.registry.try_get<Blocker>(entity))
        ledger("last_moved", blocker->last_moved);
    auto* pickup = world.registry.try_get<Pickup>(entity);
    if (pickup == nullptr) return;
    ledger("count", pickup->count);
    ledger("wanted", pickup->wanted);
    bool pending = world.registry.all_of<PendingDrop>(entity);
    ledger("pending", pending);
    if (pending && ledger.is_reading()) world.registry.emplace_or_replace<PendingDrop>(entity);
    pickup->count = std::clamp(pickup->count, 1, most_items);
}

}  // namespace murk
