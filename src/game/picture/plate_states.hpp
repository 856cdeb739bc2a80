// Keeps a room's plates as its flags and the time leave them.
#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Returns the number of the variant that the world's flags choose.
std::size_t variant_number(const World& world, const PlateVariants& variants);

class PlateStates {
public:
    /// Sets the frame's cameras, and its plate if the live camera has one. `frame.ticks` is set.
    void show(const World& world, Frame& frame);

private:
    struct State {
        std::shared_ptr<Plate> plate;  // a copy, for a camera with variants
        const PlateVariant* variant = nullptr;
        std::uint32_t picture = 0;  // of its loop
    };

    void update(const World& world, std::size_t camera, double ticks);

    std::weak_ptr<const Level> level_;
    std::vector<Camera> cameras_;  // the level's, with those copies for plates
    std::vector<State> states_;
};

}  // namespace murk
