#include "game/save/surroundings.hpp"

#include <algorithm>
#include "game/combat/combat.hpp"
#include "game/room/steering.hpp"
#include "game/room/zones.hpp"
#include "game/save/references.hpp"
#include "game/save/values.hpp"
#include "game/walk/player.hpp"
#include "game/world/slots.hpp"

namespace murk {
namespace {

struct UsualMusic {
    std::string name;
};

void keep_camera(Ledger ledger, std::string_view key, const Level& level, const Camera*& camera) {
    std::optional<std::string> name;
    if (camera != nullptr) name = camera->name;
    ledger(key, name);
    if (!ledger.is_reading()) return;
    const auto found = std::ranges::find(level.cameras, name.value_or(""), &Camera::name);
    camera = name && found != level.cameras.end() ? &*found : nullptr;
}

void keep_shot(Ledger ledger, std::optional<View>& view) {
    if (!ledger.present(view.has_value())) return;
    if (!view) view = View{};
    float fov = view->projection[1][1] > 0
                    ? glm::degrees(2 * portable::atan(1 / view->projection[1][1]))
                    : 60;
    // The angle is rounded, so that it survives the round trip through a projection.
    fov = std::round(fov * 100) / 100;
    ledger("eye", view->eye);
    ledger("fov", fov);
    if (ledger.is_reading())
        view = View{within_reason(view->eye), perspective(std::clamp(fov, 1.0f, 179.0f))};
}

void keep_events(Ledger ledger, World& world) {
    static constexpr std::array<std::string_view, 10> kinds{
        "spawned",   "used", "entered", "left", "frame",
        "captioned", "said", "opened",  "read", "hooked"};
    // Spawned events are not saved, since loading spawns the entities afresh and queues its own.
    std::vector<Event> waiting;
    for (const Event& event : world.events) {
        if (event.kind != Event::Kind::Spawned && !ledger.is_reading()) waiting.push_back(event);
    }
    waiting.resize(ledger.list(waiting.size()), {Event::Kind::Spawned});
    for (std::size_t i = 0; i < waiting.size(); ++i) {
        const Ledger item = ledger.item(i);
        Event& event = waiting[i];
        keep_named(item, "kind", event.kind, kinds);
        keep_entity(item, "entity", world, event.entity);
        item("text", event.text);
        keep_value(item, "detail", event.detail);
        const bool orphaned = event.entity == no_entity && event.kind == Event::Kind::Opened &&
                              item.is_reading() &&
                              !text_in(part_of(*item.source(), "entity")).empty();
        if (ledger.is_reading() && event.kind != Event::Kind::Spawned && !orphaned)
            world.events.push_back(event);
    }
}

void keep_music(Ledger ledger, World& world) {
    std::string& playing = world.settings.sound.music;
    std::optional<std::string> chosen;
    if (playing != world.registry.ctx().emplace<UsualMusic>().name) chosen = playing;
    ledger("music", chosen);
    if (chosen) playing = *chosen;
}

}  // namespace

void note_usual_music(World& world) {
    world.registry.ctx().emplace<UsualMusic>().name = world.settings.sound.music;
}

void change_settings(World& world, Settings settings) {
    std::string& usual = world.registry.ctx().emplace<UsualMusic>().name;
    if (std::exchange(usual, settings.sound.music) != world.settings.sound.music)
        settings.sound.music = world.settings.sound.music;
    world.settings = std::move(settings);
}

void keep_surroundings(Ledger ledger, World& world) {
    ledger("ticks", world.ticks);
    ledger("names_made", names_made(world));
    keep_music(ledger, world);
    keep_camera(ledger, "camera", *world.level, world.camera);
    keep_camera(ledger, "scripted_camera", *world.level, world.scripted_camera);
    if (const auto shot = ledger.entry("shot")) keep_shot(*shot, world.scripted_view);
    if (const auto zones = ledger.entry("zones")) keep_zones(*zones, world);
    if (const auto steering = ledger.entry("steering")) keep_steering(*steering, world);
    if (const auto combat = ledger.entry("combat")) keep_combat(*combat, world);
    if (const auto events = ledger.entry("events")) keep_events(*events, world);
    keep_bits(ledger, "random", world.random.state);
}

void restore_view(const Datum& saved, World& world) {
    if (world.camera == nullptr && !world.scripted_view && is_seen_from_outside(world)) return;
    const View view = world.camera != nullptr ? View{world.camera->eye, world.camera->projection}
                                              : world.scripted_view.value_or(player_view(world));
    world.eye.now = view.eye;
    world.projection = view.projection;
    if (world.camera == nullptr) Ledger::reading(saved)("eye", world.eye.now);
    world.eye.before = world.eye.now = within_reason(world.eye.now);
}

}  // namespace murk
