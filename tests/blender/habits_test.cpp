// Murk's unlit picture of random scenes, against the colour passes of Cycles.
#include "blender/blender_fixture.hpp"
#include "cli/compare/differences.hpp"
#include "core/text.hpp"
#include "player/png.hpp"

namespace murk::test {
namespace {

int number_from(const char* variable, int usual) {
    const char* text = std::getenv(variable);
    return text == nullptr ? usual : int(parse_number(text).value());
}

/// MURK_FIRST_SEED and MURK_SEEDS choose others, and MURK_PICTURES is a folder for those that fail.
TEST_F(RealBlender, RandomScenesLookAsTheyDoInCycles) {
    const int first = number_from("MURK_FIRST_SEED", 0), count = number_from("MURK_SEEDS", 5);
    run_script("habits.py", {std::to_string(first), std::to_string(count), folder.path().string()});
    for (int seed = first; seed < first + count; ++seed) {
        const Comparison comparison = compare_with_blender(folder / std::to_string(seed), {});
        EXPECT_GE(comparison.objects_seen, 3) << "seed " << seed;
        for (const auto& [name, share] : comparison.differing)
            ADD_FAILURE() << "seed " << seed << ": '" << name << "' differs by " << share;
        const char* pictures = std::getenv("MURK_PICTURES");
        if (pictures != nullptr && !comparison.differing.empty())
            write_png(Path{pictures} / (std::to_string(seed) + ".png"), comparison.sheet);
    }
}

}  // namespace
}  // namespace murk::test
