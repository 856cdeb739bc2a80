#include "game/story/locks.hpp"

#include "game/story/story.hpp"

namespace murk {

void keep(Ledger, Story&) {}
void tick_story(World&) {}
void add_lock(World&, Entity) {}
bool passes_lock(World&, Entity) {
    return true;
}
bool use_key(World&, Entity, std::string_view) {
    return false;
}
void keep_lock(Ledger, World&, Entity) {}

}  // namespace murk
