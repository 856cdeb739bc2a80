#pragma once

#include "cli/load.hpp"
#include "player/options.hpp"
#include "player/outcome.hpp"

namespace murk {

/// Carries out a command once its options have been read, and gives the exit status.
using Command = std::function<int()>;

/// Each describes its options to `app`.
Command define_new(CLI::App& app);
Command define_run(CLI::App& app);
Command define_build(CLI::App& app);
Command define_check(CLI::App& app);
Command define_shot(CLI::App& app);
Command define_replay(CLI::App& app);
Command define_probe(CLI::App& app);
Command define_import(CLI::App& app);
Command define_strings(CLI::App& app);
Command define_describe(CLI::App& app);

void add_path_argument(CLI::App& app, Path& path);

}  // namespace murk
