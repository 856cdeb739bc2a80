// This program replaces operator new, so as to count. Lua, the Vorbis decoder and the graphics
// driver call malloc or new[], which are not counted.
#pragma once

#include <cstddef>

namespace murk::test {

/// By this thread, since it began.
std::size_t allocations();

}  // namespace murk::test
