#pragma once

#include "asset/model.hpp"

namespace murk::rig {

/// The built-in figure's clips for fighting and dying.
std::vector<Clip> fighting_clips();

}  // namespace murk::rig
