#include "game/save/references.hpp"

namespace murk {

Entity find_saved(const World& world, std::string_view name) {
    if (const auto* renamings = world.registry.ctx().find<Renamings>()) {
        const auto found = renamings->now_called.find(name);
        if (found != renamings->now_called.end()) return world.find(found->second);
    }
    return world.find(name);
}

void keep_entity(Ledger ledger, std::string_view key, World& world, Entity& entity) {
    std::string name =
        world.registry.valid(entity) ? world.registry.get<Identity>(entity).name : "";
    ledger(key, name);
    if (ledger.is_reading()) entity = name.empty() ? no_entity : find_saved(world, name);
}

}  // namespace murk
