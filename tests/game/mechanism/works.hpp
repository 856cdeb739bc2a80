// What the tests of doors, lifts and carts share.
#pragma once

#include "collide/ellipsoid.hpp"
#include "playground/playground.hpp"

namespace murk::test {

class Works : public Playground {
protected:
    Works() { level.object("Start").property("entity", "spawn"); }

    const entt::registry& registry() { return world().registry; }

    template <class Component>
    Component& the(std::string_view name) {
        return world().registry.get<Component>(world().find(name));
    }

    /// Metres that the walker is sunk into anything but another walker.
    float sunk(Entity entity) {
        const Walker& walker = registry().get<Walker>(entity);
        const Vec3 radii = walker.settings.radii;
        const auto overlap = deepest_overlap({walker.mover.position + up * radii.y, radii},
                                             world().collision, {.actors = true});
        return overlap ? overlap->depth : 0;
    }

    /// Plays, and fails if at any tick a walker is sunk into something or is outside `room`.
    void play_within(const Aabb& room, std::string_view lines,
                     const std::function<void()>& after_each_tick = {}) {
        play(lines, [&] {
            if (HasFailure()) return;
            for (auto [entity, walker] : registry().view<Walker>(entt::exclude<Rider>).each()) {
                const Vec3 at = walker.mover.position;
                ASSERT_TRUE(room.grown(Vec3{0.001f}).contains(at) && sunk(entity) < 0.002f)
                    << "tick " << world().ticks << ": " << at.x << ", " << at.y << ", " << at.z
                    << ", sunk by " << sunk(entity);
            }
            if (after_each_tick) after_each_tick();
        });
    }

    std::string last_caption() {
        std::string text;
        for (const Event& event : world().events) {
            if (event.kind == Event::Kind::Captioned) text = event.text;
        }
        return text;
    }

    /// A WAV file of one sample.
    void add_sound(const std::string& name) {
        using namespace std::string_view_literals;
        folder.write("sounds/" + name + ".wav",
                     "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0"
                     "data\2\0\0\0\0\x10"sv);
    }

    std::ptrdiff_t times_heard(std::string_view name) {
        return std::ranges::count(world().sounds, content->get<Sound>(name), &SoundCue::sound);
    }
};

}  // namespace murk::test
