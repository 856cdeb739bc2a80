// Moves one model by the clips of another, whose bones have the same names.
#pragma once

#include "asset/model.hpp"

namespace murk {

/// The clips of `source`, made to move `target`. None if too few of their names agree. The two may
/// differ in size, in proportions, in their bones' axes and in standing as a T or as an A.
std::vector<Clip> retarget_clips(const Model& source, const Model& target);

}  // namespace murk
