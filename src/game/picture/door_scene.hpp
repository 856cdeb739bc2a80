#pragma once

#include "frame/frame.hpp"

namespace murk {

/// Fills a cleared frame with a door that swings open in the dark, as `progress` goes from 0 to 1.
void show_door(float progress, Frame& frame);

}  // namespace murk
