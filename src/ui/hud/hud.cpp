#include "ui/hud/hud.hpp"

namespace murk {

void draw_hud(std::vector<Quad>&, const Game&, const Theme&) {}

}  // namespace murk
