#include "game/save/level_state.hpp"

#include <algorithm>
#include "game/base/values.hpp"
#include "game/camera/camera.hpp"
#include "game/camera/follow.hpp"
#include "game/camera/motion.hpp"
#include "game/camera/screens.hpp"
#include "game/camera/zones.hpp"
#include "game/combat/combat.hpp"
#include "game/player/player.hpp"
#include "game/world/entities.hpp"
#include "game/world/scripted_look.hpp"

namespace murk {
namespace {

void serialize_shot(Archive archive, std::optional<View>& view) {
    if (!archive.present(view.has_value())) return;
    if (!view) view = View{};
    float fov = view->projection[1][1] > 0
                    ? glm::degrees(2 * portable::atan(1 / view->projection[1][1]))
                    : 60;
    // The angle is rounded, so that it survives the round trip through a projection.
    fov = std::round(fov * 100) / 100;
    archive("eye", view->eye);
    archive("fov", fov);
    if (archive.is_reading())
        view = View{sanitized(view->eye), perspective(std::clamp(fov, 1.0f, 179.0f))};
}

void serialize_events(Archive archive, World& world) {
    static constexpr std::array<std::string_view, 10> kinds{
        "spawned",   "used", "entered", "left", "frame",
        "captioned", "said", "opened",  "read", "hooked"};
    // Spawned events are not saved, since loading spawns the entities afresh and queues its own.
    std::vector<Event> waiting;
    for (const Event& event : world.events) {
        if (event.kind != Event::Kind::Spawned && !archive.is_reading()) waiting.push_back(event);
    }
    waiting.resize(archive.list(waiting.size()), {Event::Kind::Spawned});
    for (std::size_t i = 0; i < waiting.size(); ++i) {
        const Archive item = archive.item(i);
        Event& event = waiting[i];
        serialize_enum(item, "kind", event.kind, kinds);
        serialize_entity(item, "entity", world, event.entity);
        item("text", event.text);
        serialize_value(item, "detail", event.detail);
        const bool orphaned = event.entity == no_entity && event.kind == Event::Kind::Opened &&
                              item.is_reading() &&
                              !text_in(child_of(*item.source(), "entity")).empty();
        if (archive.is_reading() && event.kind != Event::Kind::Spawned && !orphaned)
            world.events.push_back(event);
    }
}

void serialize_music(Archive archive, World& world) {
    std::string& playing = world.settings.sound.music;
    std::optional<std::string> chosen;
    if (playing != world.default_music) chosen = playing;
    archive("music", chosen);
    if (chosen) playing = *chosen;
}

}  // namespace

void change_settings(World& world, Settings settings) {
    if (std::exchange(world.default_music, settings.sound.music) != world.settings.sound.music)
        settings.sound.music = world.settings.sound.music;
    world.settings = std::move(settings);
    apply_scripted_settings(world);
}

void serialize_level_globals(Archive archive, World& world) {
    archive("ticks", world.ticks);
    archive("names_made", world.index.names_made);
    serialize_music(archive, world);
    serialize_scripted_look(archive, world);
    serialize_screens(archive, world);
    serialize_camera(archive, "camera", *world.level, world.camera);
    serialize_camera(archive, "scripted_camera", *world.level, world.scripted_camera);
    if (const auto shot = archive.entry("shot")) serialize_shot(*shot, world.scripted_view);
    serialize_camera_motion(archive, world);
    serialize_follow_camera(archive, world);
    if (const auto zones = archive.entry("zones")) serialize_zones(*zones, world);
    if (const auto steering = archive.entry("steering")) serialize_steering(*steering, world);
    if (const auto combat = archive.entry("combat")) serialize_combat(*combat, world);
    if (const auto events = archive.entry("events")) serialize_events(*events, world);
    serialize_bits(archive, "random", world.random.state);
}

void restore_view(const Datum& saved, World& world) {
    if (world.camera == nullptr && !world.scripted_view && is_in_room(world)) return;
    look_through(world, world.camera);
    if (world.camera == nullptr) Archive::reading(saved)("eye", world.eye.now);
    world.eye.before = world.eye.now = sanitized(world.eye.now);
}

}  // namespace murk
