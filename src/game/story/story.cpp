#include "game/story/story.hpp"

#include "game/progress.hpp"
#include "game/walk/walker.hpp"
#include "game/world/world.hpp"

namespace murk {

void keep(Ledger ledger, Quest& quest) {
    ledger("name", quest.name);
    ledger("stage", quest.stage);
    ledger("behind", quest.behind);
    ledger("finished", quest.finished);
}

void keep(Ledger ledger, Story& story) {
    ledger("quests", story.quests);
    ledger("trails", story.trails);
}

void tick_story(World& world) {
    const Mover& mover = world.registry.get<Walker>(world.player).mover;
    if (mover.grounded || world.registry.all_of<Rider>(world.player))
        world.progress.story.trails[world.level->name].visit(mover.position);
}

}  // namespace murk
