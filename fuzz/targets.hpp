// Every reader of outside data, each behind the same door.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/file.hpp"

namespace murk::fuzz {

struct Target {
    std::string_view name;
    /// Uses the input as the engine would. False if it was refused, as anything may be.
    bool (*accepts)(ByteView input);
    /// Good inputs to start from, all made from this project's files.
    std::vector<Bytes> (*seeds)();
};

std::span<const Target> targets();

/// Those of `fuzz/words/NAME.txt`, if there is one: keywords worth trying in a text format.
std::vector<std::string> words_for(std::string_view name);

/// The inputs of `fuzz/found/NAME`, each of which once showed a fault.
std::vector<Path> found_inputs(std::string_view name);

}  // namespace murk::fuzz
