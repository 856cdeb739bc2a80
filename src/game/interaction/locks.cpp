#include "game/interaction/locks.hpp"

#include "asset/code.hpp"
#include "game/interaction/use.hpp"
#include "game/interaction/volumes.hpp"
#include "game/mechanism/door.hpp"
#include "game/sheets/catalogue.hpp"

namespace murk {
namespace {

std::string key_of(const World& world, Entity entity) {
    return get_text(world.identity_of(entity).parameters, "key");
}

std::string title_of_key(const World& world, const std::string& key) {
    const Item* item = world.progress.inventory.catalogue->find(key);
    return item != nullptr ? item->title : key;
}

void refuse_entry(World& world, Entity entity, std::string usual_words) {
    std::string own_words = get_text(world.identity_of(entity).parameters, "refusal");
    world.caption(entity, std::move(own_words.empty() ? usual_words : own_words));
    world.play_sound("locked", world.placement_of(entity).position);
}

void unlock(World& world, Entity entity) {
    *lock_of(world, entity) = false;
    // The sound has no position, since an exit is about to take the player away from the lock.
    world.play_sound("unlock");
    const std::string key = key_of(world, entity);
    if (key.empty()) return;
    const bool used_up = get_bool(world.identity_of(entity).parameters, "use_up_key", false);
    if (used_up) take_items(world.progress.inventory, key);
    world.caption(entity,
                  world.words(used_up ? "You unlock it, and leave the {1} in the lock."_words
                                      : "You unlock it with the {1}."_words,
                              {title_of_key(world, key)}));
}

}  // namespace

void add_lock(World& world, Entity entity) {
    *lock_of(world, entity) =
        get_bool(world.identity_of(entity).parameters, "locked",
                 !key_of(world, entity).empty() || !code_of(world, entity).empty());
}

bool* lock_of(World& world, Entity entity) {
    if (auto* door = world.registry.try_get<Door>(entity)) return &door->locked;
    auto* exit = world.registry.try_get<Exit>(entity);
    return exit != nullptr ? &exit->locked : nullptr;
}

std::string code_of(const World& world, Entity entity) {
    return dial_code(get_text(world.identity_of(entity).parameters, "code")).value_or("");
}

bool passes_lock(World& world, Entity entity) {
    const bool* locked = lock_of(world, entity);
    if (locked == nullptr || !*locked) return true;

    const std::string key = key_of(world, entity);
    if (!key.empty() && count_of(world.progress.inventory, key) == 0) {
        refuse_entry(
            world, entity,
            world.words("It is locked. You need the {1}."_words, {title_of_key(world, key)}));
        return false;
    }
    if (!code_of(world, entity).empty()) {
        world.events.push_back({Event::Kind::Opened, entity, "code"});
        return false;
    }
    if (!key.empty()) {
        unlock(world, entity);
        return true;
    }
    // A door shows its own caption for this, and may have something to `say` as well.
    if (world.registry.all_of<Door>(entity) &&
        get_text(world.identity_of(entity).parameters, "refusal").empty()) {
        return true;
    }
    refuse_entry(world, entity, "It is locked."_words);
    return false;
}

bool use_key(World& world, Entity entity, std::string_view item) {
    const bool* locked = lock_of(world, entity);
    if (locked == nullptr || !*locked || item.empty() || key_of(world, entity) != item)
        return false;
    use_default(world, entity);
    return true;
}

void solve_lock(World& world, Entity entity) {
    unlock(world, entity);
    use_default(world, entity);
}

}  // namespace murk
