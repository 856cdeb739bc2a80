// The flags that `murk` and a built game share.
#pragma once

#include <CLI/App.hpp>

#include "player/replay.hpp"

namespace murk {

/// Adds an option that takes one number from `limits.x` to `limits.y`.
CLI::Option* add_number_option(CLI::App& app, const std::string& name, const std::string& form,
                               const std::string& help, Vec2 limits,
                               std::function<void(float)> store);
/// Adds an option that takes up to three numbers with commas between them, as many as `form` shows.
CLI::Option* add_numbers_option(CLI::App& app, const std::string& name, const std::string& form,
                                const std::string& help, std::function<void(Vec3)> store);

void add_set_option(CLI::App& app, std::vector<Assignment>& overrides);
void add_start_options(CLI::App& app, Start& start);
void add_record_option(CLI::App& app, Path& record);
/// Each needs `inputs`, the option that names the recording.
void add_replay_options(CLI::App& app, ReplayOptions& options, CLI::Option* inputs);

/// The status to exit with, if the command line asked only for help or was wrong.
std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv);

}  // namespace murk
