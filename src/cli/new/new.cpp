#include "cli/commands.hpp"

namespace murk {

Command define_new(CLI::App& app) {
    app.group("");
    return [] { return BadUsage; };
}

}  // namespace murk
