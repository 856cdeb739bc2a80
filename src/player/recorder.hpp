#pragma once

#include "core/file.hpp"
#include "game/input/recording.hpp"

namespace murk {

/// Writes each run as it ends, so that a crash leaves the inputs that led up to it. If the
/// disk fills it warns, and the game goes on.
class Recorder {
public:
    /// Throws a ContentError.
    Recorder(const Path& path, std::string_view heading, OwnActions own = {});
    ~Recorder() { write_run(); }

    void add(const TickInput& input);
    /// A change to the player's options that no input will make again.
    void add(const Assignment& option);

private:
    void write_run();

    Path path_;
    std::vector<std::string> own_actions_;
    std::ofstream file_;
    InputRun run_;
};

}  // namespace murk
