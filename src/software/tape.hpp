#pragma once

#include <vector>

#include "render/tape.hpp"
#include "software/framebuffer.hpp"

namespace murk::software {

class Tape {
public:
    /// Leaves the picture in 8-bit colour. `kept` has the bits that it stores now.
    void play(Framebuffer& picture, const TapePlan& plan, Words kept);

private:
    std::vector<std::uint16_t> noise_;  // `tape_noise`, as a table
    /// One strip with its rows moved by whole pixels, and each pixel's noise.
    std::vector<std::uint16_t> red_green_, blue_, grains_;
};

}  // namespace murk::software
