// Murk's unlit picture of random scenes, against the colour passes of Cycles.
#include "blender/blender_fixture.hpp"
#include "cli/compare/differences.hpp"
#include "core/text.hpp"
#include "player/png.hpp"

namespace murk::test {
namespace {

/// MURK_SEEDS may list others, with spaces between. In 141 a veil passes through a glow, and
/// in 182 an image is projected on to bent faces.
std::vector<std::string> chosen_seeds() {
    const char* chosen = std::getenv("MURK_SEEDS");
    const std::vector<std::string_view> words = split_words(chosen ? chosen : "0 1 2 3 4 141 182");
    return {words.begin(), words.end()};
}

/// MURK_PICTURES may name a folder for the pictures of those that fail.
TEST_F(RealBlender, RandomScenesLookAsTheyDoInCycles) {
    std::vector<std::string> arguments = chosen_seeds();
    arguments.insert(arguments.begin(), folder.path().string());
    run_script("habits.py", arguments);
    for (const std::string& seed : chosen_seeds()) {
        const Comparison comparison = compare_with_blender(folder / seed, {});
        EXPECT_GE(comparison.objects_seen, 3) << "seed " << seed;
        for (const auto& [name, share] : comparison.differing)
            ADD_FAILURE() << "seed " << seed << ": '" << name << "' differs by " << share;
        const char* pictures = std::getenv("MURK_PICTURES");
        if (pictures != nullptr && !comparison.differing.empty())
            write_png(Path{pictures} / (seed + ".png"), comparison.sheet);
    }
}

}  // namespace
}  // namespace murk::test
