#include "support/programs.hpp"

namespace murk::test {
namespace {

class ShippedGame : public testing::TestWithParam<const char*> {};

TEST_P(ShippedGame, IsWhollyExploredAndHasNoFinding) {
    const ScratchFolder cache;
    const Outcome outcome = run_murk({"probe", (source_folder() / GetParam()).string(), "--json"},
                                     {"XDG_CACHE_HOME=" + cache.path().string()});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const nlohmann::json report = nlohmann::json::parse(outcome.out);
    EXPECT_THAT(report["findings"], testing::IsEmpty());
    ASSERT_FALSE(report["levels"].empty());
    for (const nlohmann::json& level : report["levels"]) {
        EXPECT_EQ(level["complete"], true) << level;
        EXPECT_GT(level["floor_area"], 30) << level;
    }
}

INSTANTIATE_TEST_SUITE_P(Probe, ShippedGame,
                         testing::Values("games/hollowmere", "templates/first-person",
                                         "templates/fixed-camera", "templates/horror"));

}  // namespace
}  // namespace murk::test
