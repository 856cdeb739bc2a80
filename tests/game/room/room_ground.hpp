// A floor to put cameras and zones on.
#pragma once

#include "playground/playground.hpp"

namespace murk::test {

class RoomGround : public Playground {
protected:
    RoomGround() {
        level.object("Start").property("entity", "spawn");
        level.object("Floor").floor({-30, -30}, {30, 30});
    }

    GltfObject& add_camera(const std::string& name, Vec3 position = {0, 3, 8}, float yaw = 0) {
        return level.object(name).at(position).rotated(look_rotation(yaw, -15)).camera(60);
    }

    /// The corners are x and z.
    GltfObject& add_zone(const std::string& camera, Vec2 min, Vec2 max, float low = 0,
                         float high = 3) {
        return level.object("Zone " + std::to_string(++zones_))
            .box({min.x, low, min.y}, {max.x, high, max.y})
            .property("zone", camera);
    }

    void add_only_camera() {
        add_camera("Only");
        add_zone("Only", {-30, -30}, {30, 30});
    }

    /// A plate of one shade of red.
    void give_plate(const std::string& camera, std::uint8_t red) {
        const Bytes png = png_bytes(4, 3, std::vector<Rgba8>(12, {red}));
        folder.write("levels/" + camera + ".png", text_of(png));
        level.object(camera).property("plate", camera + ".png");
    }

    [[nodiscard]] std::string camera() const { return std::string{game->status().camera}; }

    /// Plays the lines, and gives each camera cut to.
    std::vector<std::string> cuts_in(std::string_view lines) {
        std::vector<std::string> cuts;
        play(lines, [&, live = camera()]() mutable {
            if (camera() != live) cuts.push_back(live = camera());
        });
        return cuts;
    }

private:
    int zones_ = 0;
};

}  // namespace murk::test
