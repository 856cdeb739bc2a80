#include "drawing/visit.hpp"

#include <thread>

#include "core/format.hpp"
#include "game/combat/vitals.hpp"
#include "game/movement/walker.hpp"
#include "game/progress/progress.hpp"
#include "game/spawning/spawning.hpp"

namespace murk::bench {

std::unique_ptr<Display> open_display(RendererChoice renderer, IVec2 size) {
    const WindowSettings settings{
        .width = size.x, .height = size.y, .vsync = false, .renderer = renderer};
    // Xvfb restarts when its last window closes, and for a moment refuses another.
    for (int tries_left = 20;; --tries_left) {
        try {
            auto display =
                std::make_unique<Display>("Murk benchmark", settings, "Run it under xvfb-run");
            if (display->window().has_opengl() != (renderer == RendererChoice::OpenGl))
                throw PlatformError{"the benchmark needs OpenGL to compare with"};
            return display;
        } catch (const PlatformError&) {
            if (tries_left == 0) throw;
            std::this_thread::sleep_for(std::chrono::milliseconds{100});
        }
    }
}

std::vector<Scene> hollowmere_scenes() {
    return {
        {"Village square", {"village", Vec3{-6, 0.2f, 8}}},
        {.name = "Village, widest view", .start = {"village"}, .turns = false},
        {"Mine", {"dungeon", Vec3{6, 1.2f, -22}}},
        {.name = "Dungeon hall, fighting",
         .start = {"dungeon", Vec3{31, 0.2f, -34}},
         .armed = true},
        {"Manor hall", {"hall"}},
        {.name = "Cistern, with its boss",
         .start = {"cistern", Vec3{0, 0.2f, 9.5f}},
         .turns = false,
         .armed = true},
    };
}

Visit::Visit(const Content& content, const Scene& scene)
    : scene_(scene), session_(content, scene.start) {
    if (scene.armed) {
        Inventory& inventory = session_.game().progress().inventory;
        give_items(inventory, "sword");
        equip_item(inventory, "sword");
    }
    constexpr int opening_ticks = 12 * ticks_a_second;
    for (int i = 0; i < opening_ticks; ++i) {
        TickInput input;
        if (i % 2 == 0) input.hold(Action::Confirm);
        heal(world(), world().player, 1000);
        session_.tick(input);
    }
    add_crowd(scene.crowd);
}

void Visit::tick(float degrees) {
    TickInput input{.look = {scene_.turns ? degrees : 0, 0}};
    if (scene_.armed && world().ticks % ticks_a_second == 0) input.hold(Action::Attack);
    heal(world(), world().player, 1000);
    session_.tick(input);
}

void Visit::show(Display& display, const Ref<Plate>& plate) {
    session_.draw(1, frame_);
    if (plate) frame_.plate = plate;
    display.show(frame_);
}

/// Rows of five, walking on the spot, all inside the view.
void Visit::add_crowd(int count) {
    const Walker& player = world().registry.get<Walker>(world().player);
    const Placement viewpoint{player.mover.position, look_rotation(player.yaw)};
    for (int i = 0; i < count; ++i) {
        const int row = i / 5, column = i % 5;
        const Vec3 offset{(column - 2) * 0.8 + row % 2 * 0.3, 0.3, -5 - row * 1.2};
        crowd_.push_back(
            {.kind = "npc",
             .name = format_text("extra {}", i),
             .placement = {viewpoint.to_world(offset), viewpoint.rotation},
             .parameters = {{"model", i % 2 == 0 ? "elf" : "trader"}, {"clip", "walk"}}});
        spawn_placed(world(), crowd_.back());
    }
}

}  // namespace murk::bench
