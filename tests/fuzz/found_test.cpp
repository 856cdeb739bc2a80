// Under the sanitizers, these show that what fuzzing once found stays mended.
#include "support/files.hpp"
#include "targets.hpp"

namespace murk::fuzz {
namespace {

TEST(Fuzzing, StartsFromInputsThatAreAccepted) {
    for (const Target& target : targets()) {
        const std::vector<Bytes> seeds = target.seeds();
        EXPECT_FALSE(seeds.empty()) << target.name;
        for (std::size_t i = 0; i < seeds.size(); ++i)
            EXPECT_TRUE(target.accepts(seeds[i])) << target.name << " " << i;
    }
}

TEST(Fuzzing, WhatItFoundIsNowReadOrRefused) {
    for (const Target& target : targets()) {
        for (const Path& input : found_inputs(target.name))
            EXPECT_NO_THROW(target.accepts(read_file(input))) << input;
    }
}

}  // namespace
}  // namespace murk::fuzz
