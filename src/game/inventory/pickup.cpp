#include "game/inventory/pickup.hpp"

#include "game/direction/spawning.hpp"
#include "game/figure/figure.hpp"
#include "game/inventory/deeds.hpp"
#include "game/inventory/item_hooks.hpp"
#include "game/inventory/item_model.hpp"
#include "game/inventory/things.hpp"
#include "game/progress.hpp"
#include "game/walk/walker.hpp"
#include "game/world/kinds.hpp"

namespace murk {
namespace {

constexpr float knee_height = 0.5f;  // metres

void lay_flat(Transform& transform, const Aabb& bounds) {
    Placement& place = transform.now;
    const Quat lying = lying_down(bounds);
    const Aabb box = transform_box(glm::mat4_cast(lying), bounds);
    constexpr float clearance = 0.02f;  // metres; any nearer and the floor flickers through it
    place.position = place.to_world(up * (clearance - box.min.y) - horizontal(box.centre()));
    place.rotation *= lying;
    transform.before = place;
}

std::optional<Vec3> ground_below(const World& world, Vec3 point, float most_drop) {
    const auto hit = world.collision.cast_ray(
        {point + up * knee_height, -up, knee_height + most_drop}, {.actors = true});
    return hit ? std::optional{hit->contact.point} : std::nullopt;
}

bool has_pickup_near(const World& world, Vec3 point) {
    for (const auto [entity, pickup, transform] :
         world.registry.view<Awake, Pickup, Transform>().each()) {
        if (glm::distance(transform.now.position, point) < 0.3f) return true;
    }
    return false;
}

void tell_of_pickup(World& world, const Item& item, int taken, int left) {
    const std::string what = counted(world, item, taken);
    std::string text = taken == 0 ? world.words("You have no room for: {1}"_words, {item.title})
                       : left > 0 ? world.words("Taken: {1}. No room for the rest."_words, {what})
                                  : world.words("Taken: {1}"_words, {what});
    world.events.push_back({Event::Kind::Captioned, no_entity, std::move(text)});
    const bool jingles = item.name == world.progress.inventory.catalogue->money &&
                         world.content.find<Sound>("coins");
    world.play_sound(taken == 0 ? "refuse" : jingles ? "coins" : "pick_up", std::nullopt);
    if (taken > 0 && !item.note.empty())
        world.events.push_back({Event::Kind::Read, no_entity, item.name});
}

void settle_pickup(World& world, Entity entity) {
    Inventory& inventory = world.progress.inventory;
    const ItemHooks* hooks = inventory.hooks.get();
    entt::registry& registry = world.registry;
    if (hooks != nullptr && hooks->take(entity) == Ruling::Refused) return;
    if (!registry.valid(entity)) return;
    const Item* item = inventory.catalogue->find(registry.get<Pickup>(entity).item);
    if (item == nullptr) return;

    int taken = std::min(registry.get<Pickup>(entity).count, room_for(inventory, item->name));
    const Ruling ruling =
        hooks != nullptr && taken > 0 ? hooks->gain(item->name, taken) : Ruling::Usual;
    if (ruling == Ruling::Refused || !registry.valid(entity)) return;
    if (ruling == Ruling::Usual) taken = receive_items(inventory, *item, taken);
    const int left = registry.get<Pickup>(entity).count -= taken;
    if (ruling == Ruling::Usual) tell_of_pickup(world, *item, taken, left);
    if (left <= 0) remove_entity(world, entity);
}

}  // namespace

void add_pickup(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    const Properties& parameters = registry.get<Identity>(entity).parameters;
    const float count = std::clamp(get_number(parameters, "count", 1), 1.0f, float{most_items});
    const Pickup& pickup =
        registry.emplace<Pickup>(entity, get_text(parameters, "item"), static_cast<int>(count),
                                 get_bool(parameters, "glint", true));
    const Item* item = world.progress.inventory.catalogue->find(pickup.item);
    if (item == nullptr && !pickup.item.empty()) registry.emplace<StrayPickup>(entity);

    // The object that marks the place may be any size, but an item has a size of its own.
    const Figure* given = registry.try_get<Figure>(entity);
    const Ref<Model> model = given != nullptr && !given->model->bounds.empty()
                                 ? given->model
                                 : item_model(world.content, item);
    Figure& figure = add_figure(world, entity, model);
    if (const auto idle = find_clip(*model, "idle"))
        play(figure.animator, *model, *idle, {.fade = 0});
    if (get_bool(parameters, "flat", false))
        lay_flat(registry.get<Transform>(entity), model->bounds);

    constexpr float leeway = 0.2f;  // metres, so that a coin is no harder to reach for than a sword
    registry.emplace_or_replace<Volume>(entity, model->bounds.grown(Vec3{leeway}));
    registry.emplace_or_replace<Usable>(entity, "Take"_words, 1.8f);
}

void settle_pickups(World& world) {
    std::vector<Entity> wanted;
    for (auto [entity, pickup] : world.registry.view<Awake, Pickup>().each()) {
        if (std::exchange(pickup.wanted, false)) wanted.push_back(entity);
    }
    std::ranges::sort(wanted, {}, owner_of);
    for (const Entity entity : wanted) {
        if (world.registry.valid(entity)) settle_pickup(world, entity);
    }
}

Entity drop_pickup(World& world, std::string_view item, int count, Vec3 position) {
    const std::string& name = world.progress.inventory.catalogue->get(item).name;
    constexpr float most_drop = 20;  // metres
    return spawn_entity(world, "pickup",
                        ground_below(world, position, most_drop).value_or(position),
                        {{"item", name}, {"count", static_cast<double>(count)}, {"flat", true}});
}

Entity drop_by_player(World& world, std::string_view item, int count) {
    const Walker& walker = world.registry.get<Walker>(world.player);
    const Vec3 feet = walker.mover.grounded ? walker.mover.position : walker.last_ground;
    constexpr float reach = 0.8f, wall_gap = 0.2f;  // metres
    Vec3 place = feet;
    // Never through a wall or over an edge, where it could not be had again.
    for (const float turn : {0.0f, 30.0f, -30.0f, 60.0f, -60.0f, 100.0f, -100.0f, 180.0f}) {
        const Vec3 way = look_direction(walker.yaw + turn);
        if (world.collision.blocks({feet + up * knee_height, way, reach + wall_gap},
                                   {.actors = true})) {
            continue;
        }
        const std::optional<Vec3> ground = ground_below(world, feet + way * reach, knee_height);
        if (!ground) continue;
        place = *ground;
        if (!has_pickup_near(world, place)) break;
    }
    return drop_pickup(world, item, count, place);
}

}  // namespace murk
