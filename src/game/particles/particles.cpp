#include "game/particles/particles.hpp"

namespace murk {

void add_emitter(World& /*world*/, Entity /*entity*/) {}
void burst_particles(World& /*world*/, std::string_view /*effect*/, Vec3 /*position*/,
                     float /*size*/) {}
void tick_particles(World& /*world*/) {}
void paint_particles(const World& /*world*/, float /*fraction*/, const Frustum& /*frustum*/,
                     Frame& /*frame*/) {}

}  // namespace murk
