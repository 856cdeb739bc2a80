#include "game/story/locks.hpp"

#include "game/story/story.hpp"

namespace murk {

void keep(Ledger, Story&) {}
void tick_story(World&) {}
void add_lock(World&, Entity) {}
bool passes_lock(World&, Entity) {
    return true;
}
void keep_lock(Ledger, World&, Entity) {}

}  // namespace murk
