#pragma once

#include "player/session.hpp"

namespace murk {

/// The state after `tick` as a line of JSON, with its line end.
std::string trace_line(std::uint64_t tick, const Session& session);

}  // namespace murk
