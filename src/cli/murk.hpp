#pragma once

namespace murk {

/// The whole of the `murk` program.
int run_murk(int argc, const char* const* argv);

}  // namespace murk
