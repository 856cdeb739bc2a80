// Changes that keep a file's form, and so reach further into a reader than changed bytes do.
#pragma once

#include <span>
#include <string>

#include "core/random.hpp"

namespace murk::fuzz {

/// Text has a number made extreme, a word swapped for another of its own or one of `words`, or a
/// line or item dropped or repeated. Anything else has an extreme number written over it.
void mutate(std::string& input, std::span<const std::string> words, Random& random);

}  // namespace murk::fuzz
