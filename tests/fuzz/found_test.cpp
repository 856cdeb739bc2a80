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
    std::size_t inputs = 0;
    for (const Target& target : targets()) {
        for (const Path& input : found_inputs(target.name)) {
            EXPECT_NO_THROW(target.accepts(read_file(input))) << input;
            ++inputs;
        }
    }
    // This also fails for a folder whose name is no target's.
    std::size_t files = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{test::source_folder() / "fuzz/found"})
        files += entry.is_regular_file() ? 1 : 0;
    EXPECT_GT(inputs, 0);
    EXPECT_EQ(inputs, files);
}

}  // namespace
}  // namespace murk::fuzz
