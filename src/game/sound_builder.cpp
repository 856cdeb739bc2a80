#include "game/sound_builder.hpp"

#include "game/camera/camera.hpp"
#include "game/world/world.hpp"

namespace murk {
namespace {

/// Returns the share of the ways from `ear` to a sound that walls and doors block.
float share_blocked(const World& world, Vec3 ear, Vec3 source) {
    // Metres. A sound is often on the floor, or inside the door or torch that makes it.
    constexpr float lift = 0.3f, own_size = 0.6f, spread = 0.8f;
    const auto is_blocked = [&](Vec3 offset) {
        const Vec3 way = source + up * lift + offset - ear;
        const float length = glm::length(way);
        return length > own_size &&
               !has_line_of_sight(world, ear, ear + way * (1 - own_size / length));
    };
    if (!is_blocked({})) return 0;
    // Sound goes round a pillar or over a crate.
    const Vec3 side = spread * normalize_or(glm::cross(source - ear, up), {1, 0, 0});
    return static_cast<float>(1 + is_blocked(side) + is_blocked(-side) + is_blocked(spread * up)) /
           4;
}

}  // namespace

void muffle_sounds(const Game& game, SoundFrame& frame) {
    const World& world = game.world();
    const float muffling = world.settings.sound.muffling;
    const Vec3 ear = frame.listener.position;
    const auto muffle = [&](SoundCue& cue) {
        if (muffling > 0 && cue.position && glm::distance(*cue.position, ear) < cue.range)
            cue.muffling = muffling * share_blocked(world, ear, *cue.position);
    };
    for (SoundLoop& loop : frame.loops) muffle(loop.cue);
    std::ranges::for_each(frame.one_shots, muffle);
    std::ranges::for_each(frame.changes, muffle);
}

void describe_sound(const Game& game, SoundFrame& frame) {
    const World& world = game.world();
    const SoundSettings& settings = world.settings.sound;
    frame.listener = world.eye.now;
    // The listener faces as the camera does, but stands at the player, so a cut keeps the loudness.
    if ((world.level->fixed_cameras && world.camera != nullptr) || is_following(world)) {
        frame.listener.position =
            world.placement_of(world.player).position + up * world.settings.player.eye_height;
    }
    frame.reverb = {settings.reverb, settings.room_size};
    frame.volumes = {settings.volume, settings.effects_volume, settings.music_volume};
    frame.loops.clear();
    frame.changes.clear();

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
