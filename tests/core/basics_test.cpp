#include <atomic>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using testing::HasSubstr;

TEST(Math, PositiveYawTurnsLeftAndPositivePitchLooksUp) {
    EXPECT_LT(glm::distance(look_direction(0), Vec3{0, 0, -1}), 1e-6);
    EXPECT_LT(glm::distance(look_direction(90), Vec3{-1, 0, 0}), 1e-6);
    EXPECT_NEAR(look_direction(0, 30).y, 0.5, 1e-6);
    EXPECT_NEAR(yaw_of(look_direction(-135, 20)), -135, 1e-3);
    EXPECT_NEAR(pitch_of(look_direction(-135, 20)), 20, 1e-3);
}

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
    Random random;
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdaf);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4);
}

TEST(Problem, NamesFileLineAndObject) {
    EXPECT_EQ(describe({Severity::Error, {"a.toml", 3}, "no"}), "a.toml:3: error: no");
    EXPECT_EQ(describe({Severity::Warning, {"a.glb", 0, "Door"}, "hm"}),
              "a.glb: warning: object 'Door': hm");
}

TEST(File, SaysWhyItCannotBeRead) {
    const test::ScratchFolder folder;
    EXPECT_THAT(test::error_from([&] { read_file(folder / "gone.glb"); }),
                HasSubstr("gone.glb: error: no such file"));
    EXPECT_THAT(test::error_from([&] { read_file(folder.path()); }), HasSubstr("is a folder"));
}

TEST(Parallel, DoesEachJobOnceAndPassesOnFailure) {
    std::vector<std::atomic<int>> done(1000);
    parallel_for(done.size(), [&](std::size_t i) { ++done[i]; });
    for (const auto& times : done) EXPECT_EQ(times, 1);

    const auto fail_once = [](std::size_t i) {
        if (i == 57) throw ContentError{{}, "bad"};
    };
    EXPECT_THROW(parallel_for(100, fail_once), ContentError);

    const auto fail_from_57 = [](std::size_t i) {
        if (i >= 57) throw ContentError{{}, std::to_string(i)};
    };
    for (int run = 0; run < 20; ++run) {
        Problems problems;
        problems.attempt([&] { parallel_for(100, fail_from_57); });
        EXPECT_EQ(problems.all().at(0).message, "57");
    }
}

}  // namespace
}  // namespace murk
