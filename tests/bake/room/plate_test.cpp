#include <gtest/gtest.h>

#include <functional>

#include "bake/room/bake_room.hpp"

namespace murk::test {
namespace {

constexpr IVec2 usual{320, 240};

SourcePlate painted(int width, int height, const std::function<Rgba8(int x, int y)>& pixel) {
    Image image{"plate", width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image.pixels.push_back(pixel(x, y));
    }
    return {share(std::move(image))};
}

Rgba8 pixel_of(const Plate& plate, int x, int y) {
    return plate.pixels[y * plate.width + x];
}

int foreground_of(const Plate& plate) {
    return int(std::ranges::count(plate.pixels, 255, &Rgba8::a));
}

TEST(BakedPlates, OneOfThePicturesSizeKeepsEveryColourEvenUnderAlphaZero) {
    const auto pixel = [](int x, int y) {
        return Rgba8{std::uint8_t(x), std::uint8_t(y), std::uint8_t(x * y),
                     std::uint8_t(x < 50 ? 255 : 0)};
    };
    const SourcePlate source = painted(320, 240, pixel);
    EXPECT_EQ(fit_plate(source, usual).pixels, source.picture->pixels);
}

TEST(BakedPlates, ASquareOneFillsTheWidthAndIsCroppedEvenly) {
    // 1024 wide shows 768 rows: 128 to 896.
    const Plate plate =
        fit_plate(painted(1024, 1024,
                          [](int x, int y) {
                              return Rgba8{std::uint8_t(x / 4), std::uint8_t(y / 4),
                                           std::uint8_t(y < 128 || y >= 896 ? 255 : 0)};
                          }),
                  usual);
    for (const IVec2& at : {IVec2{0, 0}, {319, 239}, {160, 120}, {77, 201}}) {
        const Rgba8 pixel = pixel_of(plate, at.x, at.y);
        EXPECT_NEAR(pixel.r, (at.x + 0.5) * 3.2 / 4 - 0.5, 1);
        EXPECT_NEAR(pixel.g, (128 + (at.y + 0.5) * 3.2) / 4 - 0.5, 1);
        EXPECT_EQ(pixel.b, 0);
    }
}

TEST(BakedPlates, FineDetailIsAveragedAndNotPicked) {
    const Plate plate = fit_plate(
        painted(640, 480, [](int x, int y) { return Rgba8{std::uint8_t((x + y) % 2 * 200)}; }),
        usual);
    EXPECT_EQ(std::ranges::count(plate.pixels, 100, &Rgba8::r), 320 * 240);
}

TEST(BakedPlates, AWideOneIsCentredBetweenBlackBarsThatHideActors) {
    const Plate plate = fit_plate(painted(640, 360,
                                          [](int, int) {
                                              return Rgba8{9, 9, 9};
                                          }),
                                  usual);
    for (int y = 0; y < 240; ++y) {
        const Rgba8 shown{9, 9, 9, 0}, bar{0, 0, 0, foreground_alpha};
        EXPECT_EQ(pixel_of(plate, 5, y), y >= 30 && y < 210 ? shown : bar) << y;
    }
}

TEST(BakedPlates, OnePixelAndOtherPictureShapesAreFitted) {
    const Plate plate = fit_plate(painted(1, 1,
                                          [](int, int) {
                                              return Rgba8{1, 2, 3};
                                          }),
                                  {512, 240});
    EXPECT_EQ(std::ranges::count(plate.pixels, Rgba8{1, 2, 3, 0}), 512 * 240);
}

TEST(BakedPlates, OneThatIsOpaqueButForAFewPixelsHasNoForeground) {
    for (const int stray : {0, 40}) {
        const SourcePlate source = painted(800, 600, [&](int x, int y) {
            return Rgba8{50, 60, 70, std::uint8_t(y == 3 && x < stray ? 0 : 255)};
        });
        EXPECT_EQ(foreground_of(fit_plate(source, usual)), 0);
    }
}

TEST(BakedPlates, TheForegroundTakesNoColourFromBehindIt) {
    // A red diagonal band, a tenth of the picture, on green.
    const Plate plate = fit_plate(
        painted(
            800, 600,
            [](int x, int y) {
                return x - y >= 101 && x - y < 181 ? Rgba8{255, 0, 0, 255} : Rgba8{0, 255, 0, 0};
            }),
        usual);
    EXPECT_NEAR(foreground_of(plate), 7680, 240);
    for (const Rgba8 pixel : plate.pixels) {
        ASSERT_TRUE(pixel.a == 0 || pixel == (Rgba8{255, 0, 0, 255}));
    }
}

TEST(BakedPlates, DepthIsPickedAndNeverAveraged) {
    SourcePlate source = painted(4, 3, [](int, int) { return Rgba8{}; });
    source.depth.width = source.depth.height = 1000;
    for (int i = 0; i < 1000 * 1000; ++i) {
        source.depth.metres.push_back(i / 1000 < 125   ? 7.0f
                                      : i % 1000 < 333 ? 2
                                      : i % 1000 < 900 ? 10
                                                       : infinity);
    }
    const Plate plate = fit_plate(source, usual);
    EXPECT_EQ(std::ranges::count(plate.depth, 2), 107 * 240);
    EXPECT_EQ(std::ranges::count(plate.depth, 10), 181 * 240);
    EXPECT_EQ(std::ranges::count(plate.depth, infinity), 32 * 240);
}

}  // namespace
}  // namespace murk::test
