#include "stage.hpp"

namespace murk::test {
namespace {

class Vhs : public Drawing {
protected:
    Vhs() {
        frame.look.vhs = 1;
        frame.look.vhs_noise = frame.look.vhs_tracking = frame.look.vhs_wobble = 0;
    }

    /// Returns how far the edge of a white right half has moved on each line, in pixels.
    std::vector<float> shifts() {
        frame.quads = {{{160, 0, 160, 240}, white}};
        const Picture picture = capture(Stage::Composite);
        std::vector<float> moved(240, -160);
        for (int i = 0; i < 320 * 240; ++i) moved[i / 320] += picture.pixels[i].g / 255.0f;
        return moved;
    }

    float widest_shift() {
        float widest = 0;
        for (const float shift : shifts()) widest = std::max(widest, std::abs(shift));
        return widest;
    }
};

ON_BOTH_RENDERERS(Vhs);

TEST_P(Vhs, WithNoFaultsOrTurnedOffItChangesNothing) {
    show_texture(make_texture(320, 240, [](int x, int y) { return (x * 97 + y) | 0x8000; }));
    const Picture faultless = capture(Stage::Composite);
    frame.look.vhs = 0;
    frame.look.vhs_noise = frame.look.vhs_tracking = frame.look.vhs_wobble = 1;
    EXPECT_TRUE(capture(Stage::Composite).pixels == faultless.pixels);
}

TEST_P(Vhs, NoiseIsEvenGreyAndNewThirtyTimesASecond) {
    frame.look.background = Rgba8{132, 132, 132};
    frame.look.vhs_noise = 0.5f;
    const Picture first = capture(Stage::Composite);
    double sum = 0, squares = 0;
    for (const Rgba8 pixel : first.pixels) {
        ASSERT_EQ(pixel.r, pixel.b);
        sum += pixel.r - 132;
        squares += (pixel.r - 132) * (pixel.r - 132);
    }
    EXPECT_NEAR(sum / (320 * 240), 0, 1);
    // An even spread over 37 levels.
    EXPECT_NEAR(std::sqrt(squares / (320 * 240)), 37 / std::sqrt(12.0), 1.5);
    frame.ticks = 1.9;
    EXPECT_TRUE(capture(Stage::Composite).pixels == first.pixels);
    frame.ticks = 2;
    EXPECT_LT(share_alike(capture(Stage::Composite), first, 0), 0.1);
    EXPECT_EQ(count_pixels(capture(Stage::Scene), {132, 132, 132}), 320 * 240);
}

TEST_P(Vhs, WobbleMovesWholeLinesAFewPixelsAndLessFlashingCalmsIt) {
    frame.look.vhs_wobble = 1;
    const float widest = widest_shift();
    EXPECT_GT(widest, 1.5);
    EXPECT_LT(widest, 5);
    frame.look.less_flashing = true;
    EXPECT_NEAR(widest_shift(), 0.3 * widest, 0.15);
}

TEST_P(Vhs, TheTrackingBandRollsUpAndLeavesTheRestAlone) {
    frame.look.vhs_tracking = 0.5f;
    const auto band_at = [&](double seconds) {
        frame.ticks = 60 * seconds;
        const std::vector<float> moved = shifts();
        const auto is_torn = [](float shift) { return std::abs(shift) > 0.1f; };
        EXPECT_LT(std::ranges::count_if(moved, is_torn), 40);
        return std::ranges::find_if(moved, is_torn) - moved.begin();
    };
    EXPECT_GT(band_at(0), 230);
    EXPECT_NEAR(band_at(4) - band_at(5), 0.3 * 240, 3);
}

using WidePicture = Drawing;

ON_BOTH_RENDERERS(WidePicture);

TEST_P(WidePicture, HasTheNarrowOneInItsMiddleAndFillsItsMargins) {
    Plate plate{320, 240};
    for (int i = 0; i < 320 * 240; ++i) plate.pixels.push_back({std::uint8_t(i * 8), 0, 99, 0});
    frame.plate = share(std::move(plate));
    add_patch({20, 30, 100, 50}, magenta);
    add_patch({-40, 100, 60, 50}, magenta);
    frame.quads = {{{0, 0, 320, 9}, white}, {{300, 200, 9, 9}, white}};
    const Picture narrow = capture();
    frame.look.aspect = Aspect::Wide;
    frame.look.width = 426;
    frame.view = widened(frame.view, Aspect::Wide);
    const Picture wide = capture();
    for (int y = 0; y < 240; ++y) {
        for (int x = -53; x < 373; ++x) {
            const Rgba8 margin = y < 9 ? white : Rgba8{};
            ASSERT_EQ(wide.at(x + 53, y), x >= 0 && x < 320 ? narrow.at(x, y) : margin)
                << x << "," << y;
        }
    }
    frame.plate = nullptr;
    EXPECT_EQ(capture().at(53 - 30, 120), magenta);
}

TEST_P(WidePicture, FillsASixteenByNineWindow) {
    frame.look.aspect = Aspect::Wide;
    frame.look.width = 426;
    frame.look.background = white;
    window = {.width = 640, .height = 360};
    EXPECT_EQ(count_pixels(capture(Stage::Screen), white), 640 * 360);
    window.height = 480;
    EXPECT_EQ(count_pixels(capture(Stage::Screen), white), 640 * 360);
}

}  // namespace
}  // namespace murk::test
