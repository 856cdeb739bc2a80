#pragma once

#include "asset/model.hpp"

namespace murk::rig {

/// Returns the built-in figure's clips for fighting and dying.
std::vector<Clip> fighting_clips();

}  // namespace murk::rig
