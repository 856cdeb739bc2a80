#include "game/save/save_point.hpp"

namespace murk {

void add_save_point(World&, Entity) {}
void use_save_point(World&, Entity) {}

}  // namespace murk
