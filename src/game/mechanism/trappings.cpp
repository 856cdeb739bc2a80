#include "game/mechanism/trappings.hpp"

#include "game/figure/lit.hpp"

namespace murk {

void add_travelling_light(World& world, Entity entity) {
    Aabb box;
    for (const Batch& batch : world.registry.get<Identity>(entity).placed->mesh.batches)
        box.add(batch.bounds);
    if (box.empty()) return;
    // The probe is at the top, since the middle of a lift on a tall pillar may be under the floor.
    world.registry.emplace_or_replace<Lit>(entity,
                                           Vec3{box.centre().x, box.max.y + 0.1f, box.centre().z});
}

Ref<Sound> own_sound(const World& world, Entity entity) {
    const Identity& identity = world.registry.get<Identity>(entity);
    return world.content.find<Sound>(get_text(identity.parameters, "sound", identity.kind));
}

void set_running_sound(World& world, Entity entity, const Ref<Sound>& sound, float volume,
                       float pitch) {
    if (!sound) return;
    if (volume > 0) {
        world.registry.emplace_or_replace<SoundSource>(
            entity, SoundCue{.sound = sound, .volume = volume, .pitch = pitch});
    } else {
        world.registry.remove<SoundSource>(entity);
    }
}

}  // namespace murk
