// Has the kernel keep a program from changing files. Only Linux can, by Landlock.
#pragma once

#include <functional>
#include <vector>

#include "core/file.hpp"

namespace murk {

/// Programs that `start` starts can read anything, but write only below `folders` and to a few
/// devices, and gain no privileges. False, and `start` is not called, if the system cannot do that.
bool start_confined(const std::vector<Path>& folders, const std::function<void()>& start);

}  // namespace murk
