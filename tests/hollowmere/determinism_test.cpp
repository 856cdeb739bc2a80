#include <sstream>

#include "hollowmere/built_game.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

TEST(Determinism, TracesAndPicturesHaveThePinnedHashes) {
    const Outcome outcome =
        run_program(source_folder() / "scripts/hashes.py", {build_folder().string()});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

// GLM reaches these from calls that look harmless, such as `mix` of two rotations.
TEST(Determinism, NoLayerCallsAFunctionThatLibrariesRoundDifferently) {
    const Outcome symbols = run_program(
        "sh", {"-c", R"(cd "$0" && nm -A -u libmurk_*.a)", (build_folder() / "src").string()});
    ASSERT_EQ(symbols.status, 0) << symbols.err;
    ASSERT_THAT(symbols.out, testing::HasSubstr(" U memcpy\n"));
    const testing::Matcher<std::string> inexact = testing::MatchesRegex(
        "(a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p)?|pow|hypot|cbrt|erfc?|[lt]"
        "gamma)[fl]?");
    std::istringstream lines{symbols.out};
    for (std::string line; std::getline(lines, line);)
        EXPECT_FALSE(inexact.Matches(line.substr(line.rfind(' ') + 1))) << line;
}

}  // namespace
}  // namespace murk::test
