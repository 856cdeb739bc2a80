#include "game/mechanism/mechanisms.hpp"

namespace murk {

void add_mechanism(World& /*world*/, Entity /*entity*/) {}
void use_mechanism(World& /*world*/, Entity /*entity*/) {}
void tick_mechanisms(World& /*world*/, const Input& /*input*/) {}

}  // namespace murk
