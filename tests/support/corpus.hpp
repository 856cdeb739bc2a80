// Shared with the benchmarks.
#pragma once

#include <cstdlib>

#include "core/file.hpp"

namespace murk::test {

/// Third-party files: $MURK_CORPUS, or ../shared/corpus beside the checkout.
inline Path corpus_beside(const Path& checkout) {
    const char* chosen = std::getenv("MURK_CORPUS");
    return chosen != nullptr ? Path{chosen} : (checkout / "../shared/corpus").lexically_normal();
}

}  // namespace murk::test
