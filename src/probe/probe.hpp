// Play-tests a game by machine. docs/probe.md has the rules.
#pragma once

#include <functional>

#include "probe/finding.hpp"
#include "render/renderer.hpp"

namespace murk::probing {

struct ProbeOptions {
    std::string level;                 // empty for all of them
    std::uint64_t ticks = 30'000'000;  // for each level, at most
    std::uint64_t seed = 1;
    bool map = false;
    /// Given the level being explored, and how much of the whole work is done.
    std::function<void(const std::string& level, double done)> show_progress;
};

struct ProbedLevel {
    std::string name;
    float floor_area = 0;  // m² reached
    std::uint64_t ticks = 0;
    bool complete = true;  // it did not run out of ticks
};

struct ProbeReport {
    std::vector<ProbedLevel> levels;
    std::vector<Finding> findings;  // level by level
    Picture map;
};

/// Throws a ContentError if there is no such level.
ProbeReport probe_game(const Content& content, const ProbeOptions& options);

}  // namespace murk::probing
