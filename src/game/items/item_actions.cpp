#include "game/items/item_actions.hpp"

#include "game/combat/vitals.hpp"
#include "game/combat/weapons.hpp"
#include "game/interaction/locks.hpp"
#include "game/interaction/use.hpp"
#include "game/items/dropping.hpp"
#include "game/progress/item_hooks.hpp"

namespace murk {
namespace {

/// Returns the inventory after the exchange, if the player can pay and has room.
std::optional<Inventory> after_exchange(Inventory inventory, const ItemStacks& cost,
                                        const Item& item, int count) {
    for (const Stack& part : cost) {
        if (!take_items(inventory, part.item, part.count)) return std::nullopt;
    }
    if (receive_items(inventory, item, count) < count) return std::nullopt;
    return inventory;
}

ItemResult result_of_hook(const World& world, HookResult answer) {
    if (answer == HookResult::Handled) return {true, "", "use_item", true};
    return {.words = world.words("Not now."_words)};
}

ItemResult consume_item(World& world, const Item& item) {
    const Character& character = world.progress.character;
    const bool helps = (item.heal > 0 && character.health < character.max_health) ||
                       (item.restore > 0 && character.magic < character.max_magic) ||
                       (item.cure && character.poisoned > 0);
    if (!helps || !take_items(world.progress.inventory, item.name))
        return {.words = world.words("You have no need of it now."_words)};
    heal(world, world.player, item.heal);
    restore_magic(world, item.restore);
    if (item.cure) cure_poison(world, world.player);
    return {true, world.words("Used: {1}"_words, {item.title}), "use_item"};
}

ItemResult load_weapon(World& world, const Item& weapon) {
    if (!reload(world, weapon.name))
        return {.words = world.words("It is fully loaded already."_words)};
    return {true, world.words("Loaded: {1}"_words, {weapon.title}), "reload"};
}

/// An item dropped on a lift or a cart would be left behind in mid air.
bool stands_on_mover(const World& world) {
    const Vec3 feet = world.player_walker().mover.position;
    const auto hit = world.collision.cast_ray({feet + up * 0.5f, -up, 1}, {.actors = true});
    const Entity below = hit ? world.entity_of(hit->contact.owner) : no_entity;
    return world.registry.all_of<Rider>(world.player) ||
           (below != no_entity && world.registry.all_of<KinematicBody>(below));
}

}  // namespace

std::string counted(const World& world, const Item& item, int count) {
    return count == 1 ? world.words(item.title)
                      : world.words("{1} ×{2}"_words, {item.title, std::to_string(count)});
}

int receive_items(Inventory& inventory, const Item& item, int count) {
    const bool is_first = count_of(inventory, item.name) == 0;
    const int given = give_items(inventory, item.name, count);
    if (is_first && equipped_in(inventory, item.slot).empty()) equip_item(inventory, item.name);
    return given;
}

ItemResult exchange_items(World& world, const ItemStacks& cost, const Item& item, int count) {
    Inventory& inventory = world.progress.inventory;
    std::optional<Inventory> after = after_exchange(inventory, cost, item, count);
    if (after && inventory.hooks) {
        const HookResult answer = inventory.hooks->gain(item.name, count);
        if (answer == HookResult::Refused) return result_of_hook(world, answer);
        // The exchange is worked out again, since the script may have given or taken something.
        after = after_exchange(inventory, cost, item, answer == HookResult::Handled ? 0 : count);
    }
    if (!after) return {.words = world.words("There is no room."_words)};
    inventory = std::move(*after);
    return {.done = true};
}

Entity apply_target(const World& world) {
    const ItemHooks* hooks = world.progress.inventory.hooks.get();
    return faced_entity(world, [&](Entity entity) {
        if (hooks != nullptr && hooks->accepts_items(entity)) return true;
        return world.registry.all_of<Usable>(entity) && !world.registry.all_of<Pickup>(entity);
    });
}

ItemResult use_item(World& world, const Item& item) {
    const ItemHooks* hooks = world.progress.inventory.hooks.get();
    const Entity target = apply_target(world);
    HookResult answer = hooks != nullptr && target != no_entity ? hooks->apply(target, item.name)
                                                                : HookResult::Unhandled;
    if (answer == HookResult::Unhandled && world.registry.valid(target) &&
        use_key(world, target, item.name)) {
        return {true, "", "", true};
    }
    if (answer == HookResult::Unhandled && hooks != nullptr) answer = hooks->use(item.name);
    if (answer != HookResult::Unhandled) return result_of_hook(world, answer);
    if (item.has_effect()) return consume_item(world, item);
    return {.words = world.words("It is of no use here."_words)};
}

bool may_combine(const World& world, const Item& item) {
    return !item.ammo.empty() ||
           std::ranges::any_of(world.progress.inventory.catalogue->items, [&](const auto& other) {
               return other.second.ammo == item.name ||
                      std::ranges::count(other.second.recipe, item.name) > 0;
           });
}

ItemResult combine_items(World& world, const Item& one, const Item& other) {
    const Inventory& inventory = world.progress.inventory;
    const Item* product = inventory.catalogue->product_of(one.name, other.name);
    if (product == nullptr && one.ammo == other.name) return load_weapon(world, one);
    if (product == nullptr && other.ammo == one.name) return load_weapon(world, other);
    const int needed = &one == &other ? 2 : 1;
    if (product == nullptr ||
        std::min(count_of(inventory, one.name), count_of(inventory, other.name)) < needed) {
        return {.words = world.words("They do not go together."_words)};
    }
    ItemResult result =
        exchange_items(world, {{one.name, 1}, {other.name, 1}}, *product, product->makes);
    if (!result.done) return result;
    return {true, world.words("Made: {1}"_words, {counted(world, *product, product->makes)}),
            "combine"};
}

ItemResult drop_items(World& world, const Item& item, int count) {
    Inventory& inventory = world.progress.inventory;
    ItemResult refusal{.words = world.words("You cannot leave it here."_words)};
    if (item.key || stands_on_mover(world) || count < 1 || count > count_of(inventory, item.name))
        return refusal;
    // Spawning the pickup fails if the level is full.
    if (Problems problems; !problems.attempt([&] { drop_by_player(world, item.name, count); }))
        return refusal;
    take_items(inventory, item.name, count);
    return {true, world.words("Dropped: {1}"_words, {counted(world, item, count)}), "pick_up"};
}

}  // namespace murk
