#include "game/items/pickup.hpp"

#include "game/figure/figure.hpp"
#include "game/items/dropping.hpp"
#include "game/items/item_actions.hpp"
#include "game/items/item_model.hpp"
#include "game/progress/item_hooks.hpp"
#include "game/spawning/spawning.hpp"

namespace murk {
namespace {

void announce_pickup(World& world, const Item& item, int taken, int left) {
    const std::string what = counted(world, item, taken);
    std::string text = taken == 0 ? world.words("You have no room for: {1}"_words, {item.title})
                       : left > 0 ? world.words("Taken: {1}. No room for the rest."_words, {what})
                                  : world.words("Taken: {1}"_words, {what});
    world.caption(no_entity, std::move(text));
    const bool jingles = item.name == world.progress.inventory.catalogue->money &&
                         world.content.find<Sound>("coins");
    world.play_sound(taken == 0 ? "refuse" : jingles ? "coins" : "pick_up");
    if (taken > 0 && !item.note.empty())
        world.events.push_back({Event::Kind::Read, no_entity, item.name});
}

void collect_pickup(World& world, Entity entity) {
    Inventory& inventory = world.progress.inventory;
    const ItemHooks* hooks = inventory.hooks.get();
    entt::registry& registry = world.registry;
    if (hooks != nullptr && hooks->take(entity) == HookResult::Refused) return;
    if (!registry.valid(entity)) return;
    const Item* item = inventory.catalogue->find(registry.get<Pickup>(entity).item);
    if (item == nullptr) return;

    int taken = std::min(registry.get<Pickup>(entity).count, room_for(inventory, item->name));
    const HookResult answer =
        hooks != nullptr && taken > 0 ? hooks->gain(item->name, taken) : HookResult::Unhandled;
    if (answer == HookResult::Refused || !registry.valid(entity)) return;
    if (answer == HookResult::Unhandled) taken = receive_items(inventory, *item, taken);
    const int left = registry.get<Pickup>(entity).count -= taken;
    if (answer == HookResult::Unhandled) announce_pickup(world, *item, taken, left);
    if (left <= 0) remove_entity(world, entity);
}

/// Tags a pickup whose item the game does not have.
struct StrayPickup {};

/// A save may hold a pickup that was dropped before the maker removed its item from the game.
void forget_stray_pickups(World& world) {
    std::vector<Entity> strays;
    for (const auto [entity, identity] : world.registry.view<StrayPickup, Identity>().each()) {
        if (identity.placed == nullptr) strays.push_back(entity);
    }
    for (const Entity entity : strays) remove_entity(world, entity);
}

}  // namespace

void add_pickup(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    const KeyValues values = registry.get<Identity>(entity).values();
    const Pickup& pickup = registry.emplace<Pickup>(
        entity, values.text("item"), std::clamp(values.whole("count"), 1, most_items),
        values.flag("glint"));
    const Item* item = world.progress.inventory.catalogue->find(pickup.item);
    if (item == nullptr && !pickup.item.empty()) registry.emplace<StrayPickup>(entity);

    // The object that marks the place may be any size, but an item has a size of its own.
    const Figure* given = registry.try_get<Figure>(entity);
    const Ref<Model> model = given != nullptr && !given->model->bounds.empty()
                                 ? given->model
                                 : item_model(world.content, item);
    add_figure(world, entity, model).play(find_clip(*model, "idle"), {.fade = 0});
    if (values.flag("flat")) lay_pickup(world, entity, registry.get<Transform>(entity).now);

    constexpr float leeway = 0.2f;  // metres, so that a coin is no harder to reach for than a sword
    registry.emplace_or_replace<Volume>(entity, model->bounds.grown(Vec3{leeway}));
    registry.emplace_or_replace<Usable>(entity, "Take"_words, 1.8f);
}

void use_pickup(World& world, Entity entity) {
    world.registry.get<Pickup>(entity).wanted = true;
}

bool is_pickup_wanted(const World& world, Entity entity) {
    return world.registry.get<Pickup>(entity).wanted;
}

void collect_pickups(World& world) {
    std::vector<Entity> wanted;
    for (auto [entity, pickup] : world.registry.view<Awake, Pickup>().each()) {
        if (std::exchange(pickup.wanted, false)) wanted.push_back(entity);
    }
    std::ranges::sort(wanted, {}, owner_of);
    for (const Entity entity : wanted) {
        if (world.registry.valid(entity)) collect_pickup(world, entity);
    }
}

void lay_pickup(World& world, Entity entity, Placement place) {
    const Aabb& bounds = world.registry.get<Figure>(entity).model->bounds;
    const Quat lying = lying_down(bounds);
    const Aabb box = transform_box(glm::mat4_cast(lying), bounds);
    constexpr float clearance = 0.02f;  // metres; any nearer and the floor flickers through it
    place.position = place.to_world(up * (clearance - box.min.y) - horizontal(box.centre()));
    place.rotation *= lying;
    world.registry.get<Transform>(entity) = {place, place};
}

void tick_pickups(World& world) {
    forget_stray_pickups(world);
    move_pending_drops(world);
    // If there are scripts, their host collects pickups once the tick is over.
    if (!world.progress.inventory.hooks) collect_pickups(world);
}

void serialize_pickup(Archive archive, World& world, Entity entity) {
    Pickup& pickup = world.registry.get<Pickup>(entity);
    archive("count", pickup.count, 1, most_items);
    archive("wanted", pickup.wanted);
    bool pending = world.registry.all_of<PendingDrop>(entity);
    archive("pending", pending);
    if (pending && archive.is_reading()) world.registry.emplace_or_replace<PendingDrop>(entity);
}

}  // namespace murk
