#include "game/sound_builder.hpp"

#include "game/world/world.hpp"

namespace murk {

void describe_sound(const Game& game, SoundFrame& frame) {
    const World& world = game.world();
    const SoundSettings& settings = world.settings.sound;
    frame.listener = world.eye.now;
    // The listener faces as the camera does, but stands at the player, so a cut keeps the loudness.
    if (world.level->fixed_cameras && world.camera != nullptr) {
        frame.listener.position =
            world.placement_of(world.player).position + up * world.settings.player.eye_height;
    }
    frame.reverb = {settings.reverb, settings.room_size};
    frame.volumes = {settings.volume, settings.effects_volume, settings.music_volume};
    frame.loops.clear();

    // These two keep their ids from level to level, so that the same tune plays on through a door.
    constexpr std::uint64_t ambience_id = 1, music_id = 2;
    constexpr float slow_fade = 1.5f;  // seconds
    if (Ref<Sound> sound = world.content.find<Sound>(settings.ambience)) {
        frame.loops.push_back({ambience_id, {std::move(sound)}, slow_fade});
    }
    if (Ref<Sound> sound = world.content.find<Sound>(settings.music)) {
        frame.loops.push_back({music_id, {std::move(sound), Bus::Music}, slow_fade});
    }

    const std::uint64_t level_id = hash_bytes(bytes_of(world.level->name));
    for (const auto [entity, source, transform] :
         world.registry.view<Awake, SoundSource, Transform>().each()) {
        frame.loops.push_back({level_id + entt::to_integral(entity), source.cue, 0.25f});
        frame.loops.back().cue.position = transform.now.position;
    }
}

}  // namespace murk
