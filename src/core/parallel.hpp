#pragma once

#include <cstddef>
#include <functional>

namespace murk {

/// Calls `work` with each number below `count`, on all cores and in no set order. If any call
/// throws, the rest are abandoned and the exception of the lowest number is thrown here.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace murk
