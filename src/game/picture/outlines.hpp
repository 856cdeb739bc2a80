// The maker's overlay: what is solid, where the zones are, and the exits.
#pragma once

#include "frame/frame.hpp"

namespace murk {

struct Level;
struct World;

class DebugOutlines {
public:
    void add(const World& world, float fraction, std::vector<Outline>& outlines);

private:
    // Finding the level's edges is slow, so they are kept until the player has moved on.
    std::vector<Outline> edges_;
    const Level* level_ = nullptr;
    Vec3 surveyed_from_;
};

}  // namespace murk
