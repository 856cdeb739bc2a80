#include "game/enemy/enemy.hpp"

namespace murk {

void add_enemy(World&, Entity) {}
void tick_enemies(World&) {}
void keep_enemy(Ledger, World&, Entity) {}

}  // namespace murk
