#pragma once

namespace murk {

/// The whole of `murk-player`: plays the pack that is attached to the running program.
int run_built_game(int argc, const char* const* argv);

}  // namespace murk
