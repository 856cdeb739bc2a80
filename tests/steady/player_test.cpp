// Every built game carries the player.
#include "support/programs.hpp"

namespace murk::test {
namespace {

class ReleasedPlayer : public testing::Test {
protected:
    void SetUp() override {
#ifndef NDEBUG
        GTEST_SKIP() << "only a release is held to this";
#endif
    }

    const Path player = build_folder() / "murk-player";
};

TEST_F(ReleasedPlayer, IsUnderFiveMegabytes) {
    EXPECT_LT(std::filesystem::file_size(player), 5'000'000);
}

TEST_F(ReleasedPlayer, NeedsOnlySdlAndTheRuntimes) {
    const std::string listing = run_program("readelf", {"-d", player.string()}, {"LC_ALL=C"}).out;
    std::vector<std::string> needed;
    const std::string mark = "Shared library: [";
    for (std::size_t at = 0; (at = listing.find(mark, at)) != std::string::npos;) {
        at += mark.size();
        needed.push_back(listing.substr(at, listing.find(".so", at) - at));
    }
    EXPECT_THAT(needed, testing::Contains("libSDL2-2.0"));
    EXPECT_THAT(needed, testing::Each(testing::MatchesRegex(
                            R"(lib(SDL2-2\.0|stdc\+\+|gcc_s|c|m|dl|pthread)|ld-linux.*)")));
}

}  // namespace
}  // namespace murk::test
