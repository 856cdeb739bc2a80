#include "game/combat/combat.hpp"

#include "game/combat/character.hpp"

namespace murk {

Character new_character(const Content&) {
    return {};
}
void keep(Ledger ledger, Character& character) {
    ledger("health", character.health);
}
Input begin_combat(World&, const Input& input) {
    return input;
}
void tick_combat(World&) {}
void keep_combat(Ledger, World&, Entity) {}
void keep_combat(Ledger, World&) {}

}  // namespace murk
