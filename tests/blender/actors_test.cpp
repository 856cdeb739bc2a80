// What moves in a room with plates must look as it would if Cycles had rendered it there.
#include "blender/blender_fixture.hpp"
#include "import/image/image.hpp"

namespace murk::test {
namespace {

class ActorsInPlates : public RealBlender {
protected:
    /// Plays a few ticks, so that scripts run, and returns the last picture.
    [[nodiscard]] Image shot(const std::string& ambient) const {
        folder.write("wait.replay", "60\n");
        const Outcome outcome =
            murk({"replay", folder.path().string(), (folder / "wait.replay").string(),
                  "--level=room", "--shots", (cache / "shots").string(),
                  "--set=bake.ambient=" + ambient, "--set=look.colour_depth=24",
                  "--set=look.composite=off", "--set=look.scanlines=0", "--set=look.mask=0",
                  "--set=look.curvature=0", "--set=window.width=320", "--set=window.height=240"});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return read_image(cache / "shots/000060.png");
    }

    /// Compares the five pixels by five around each of the points that Cycles rendered.
    static void expect_as_in_cycles(const Image& image, const nlohmann::json& patches) {
        constexpr float worst = 18, usual = 7;  // levels of 255
        float total = 0;
        for (const auto& patch : patches.items()) {
            const int x = patch.value().at("pixel").at(0), y = patch.value().at("pixel").at(1);
            Vec3 sum{0};
            for (int i = 0; i < 25; ++i)
                sum += to_vec3(image.pixels.at((y + i / 5 - 2) * image.width + x + i % 5 - 2));
            for (int i = 0; i < 3; ++i) {
                const float error =
                    std::abs(sum[i] / 25 - patch.value().at("colour").at(i).get<float>());
                EXPECT_LT(error, worst) << patch.key() << ", channel " << i;
                total += error;
            }
        }
        EXPECT_LT(total / (3 * patches.size()), usual);
    }
};

TEST_F(ActorsInPlates, PropsAndDoorsAreLitAsInCyclesWithALampOffAndOn) {
    run_script("actors.py", {"light", folder.path().string()});
    const nlohmann::json cycles = answers();
    expect_as_in_cycles(shot("#101010"), cycles.at("off"));
    // An ambient that is below the bounced light adds nothing to it.
    folder.write("scripts/game.lua", "return { start = function() murk.flags.lit = true end }");
    expect_as_in_cycles(shot("#585858"), cycles.at("on"));
}

TEST_F(ActorsInPlates, PropsShowThroughGlassAndInMirrorsAsInCycles) {
    run_script("actors.py", {"glass", folder.path().string()});
    expect_as_in_cycles(shot("#101010"), answers());
}

}  // namespace
}  // namespace murk::test
