#include <nlohmann/json.hpp>

#include "core/random.hpp"
#include "import/image/image.hpp"
#include "support/files.hpp"
#include "tiff_writer.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Tiff : public testing::Test {
protected:
    Image read(const TiffRecipe::Samples& samples) {
        return read_image(recipe.write(scratch / "plate.tif", samples));
    }
    /// One row of these pixels.
    std::vector<Rgba8> read_row(const std::vector<std::vector<double>>& pixels) {
        recipe.width = static_cast<int>(pixels.size());
        recipe.height = 1;
        recipe.channels = static_cast<int>(pixels[0].size());
        return read([&](int x, int, int channel) { return pixels[x][channel]; }).pixels;
    }

    ScratchFolder scratch;
    TiffRecipe recipe;
};

TEST_F(Tiff, EveryLayoutAndDepthGivesItsSamplesBack) {
    for (const int bits : {1, 2, 4, 5, 8, 12, 16}) {
        for (int layout = 0; layout < 16; ++layout) {
            const bool grey = (layout & 8) != 0;
            recipe = {.channels = grey ? 2 : 4,
                      .bits = bits,
                      .photometric = grey ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB,
                      .extra = EXTRASAMPLE_UNASSALPHA,
                      .compression = bits % 2 ? COMPRESSION_NONE : COMPRESSION_LZW,
                      .tiled = (layout & 1) != 0,
                      .separate = (layout & 2) != 0,
                      .big_endian = (layout & 4) != 0};
            const auto sample = [&](int x, int y, int channel) {
                return (x * 2477 + y * 9973 + channel * 30011 + x * y / 3) % (1 << bits);
            };
            const Image image = read(sample);
            ASSERT_EQ(IVec2(image.width, image.height), IVec2(21, 19));
            for (int i = 0; i < 21 * 19; ++i) {
                const auto byte = [&](int channel) {
                    return static_cast<std::uint8_t>(
                        std::lround(sample(i % 21, i / 21, channel) * 255.0 / ((1 << bits) - 1)));
                };
                const Rgba8 wanted = grey ? Rgba8{byte(0), byte(0), byte(0), byte(1)}
                                          : Rgba8{byte(0), byte(1), byte(2), byte(3)};
                ASSERT_EQ(image.pixels[i], wanted) << bits << " bits, layout " << layout;
            }
        }
    }
}

TEST_F(Tiff, ColourUnderClearAlphaSurvivesHoweverTheMaskIsTagged) {
    for (const int extra :
         {EXTRASAMPLE_UNSPECIFIED, EXTRASAMPLE_UNASSALPHA, EXTRASAMPLE_ASSOCALPHA}) {
        recipe.extra = extra;
        EXPECT_THAT(read_row({{200, 90, 30, 0}, {100, 50, 20, 128}, {1, 2, 3, 255}}),
                    ElementsAre(Rgba8{200, 90, 30, 0}, Rgba8{100, 50, 20, 128}, Rgba8{1, 2, 3}));
    }
}

TEST_F(Tiff, PremultipliedColourIsMadeStraight) {
    recipe.extra = EXTRASAMPLE_ASSOCALPHA;
    EXPECT_THAT(read_row({{0, 0, 0, 0}, {50, 20, 10, 51}}),
                ElementsAre(Rgba8{0, 0, 0, 0}, Rgba8{250, 100, 50, 51}));
}

TEST_F(Tiff, ReadsPalettesOfEitherWidth) {
    recipe = {.bits = 1, .photometric = PHOTOMETRIC_PALETTE};
    for (const int gain : {1, 257}) {
        recipe.palette = {10, 200, 20, 100, 30, 50};
        for (std::uint16_t& entry : recipe.palette) entry *= gain;
        EXPECT_THAT(read_row({{1}, {0}}), ElementsAre(Rgba8{200, 100, 50}, Rgba8{10, 20, 30}));
    }
}

TEST_F(Tiff, ReadsOtherKindsOfColour) {
    recipe = {.photometric = PHOTOMETRIC_MINISWHITE};
    EXPECT_THAT(read_row({{55}}), ElementsAre(Rgba8{200, 200, 200}));
    recipe = {.photometric = PHOTOMETRIC_SEPARATED};
    EXPECT_THAT(read_row({{255, 0, 0, 55}}), ElementsAre(Rgba8{0, 200, 200}));
    recipe = {.bits = 32, .floating = true};
    EXPECT_THAT(read_row({{0.216, 7, std::nan("")}}), ElementsAre(Rgba8{128, 255, 0}));

    recipe = {.photometric = PHOTOMETRIC_YCBCR, .compression = COMPRESSION_JPEG};
    const Image jpeg = read([](int, int, int channel) { return 200 - channel * 70; });
    EXPECT_LT(glm::distance(to_vec3(jpeg.pixels.back()), Vec3{200, 130, 60}), 4);
}

TEST_F(Tiff, StandsEveryOrientationUpright) {
    // The stored rows are 1 2 3 and 4 5 6.
    const char* upright[] = {"123456", "321654", "654321", "456123",
                             "142536", "415263", "635241", "362514"};
    recipe = {.width = 3, .height = 2};
    for (recipe.orientation = 1; recipe.orientation <= 8; ++recipe.orientation) {
        const Image image = read([](int x, int y, int) { return '1' + x + y * 3; });
        std::string seen;
        for (const Rgba8 pixel : image.pixels) seen += static_cast<char>(pixel.r);
        EXPECT_EQ(seen, upright[recipe.orientation - 1]);
        EXPECT_EQ(image.width, recipe.orientation > 4 ? 2 : 3);
    }
}

TEST_F(Tiff, NamesColourThatItCannotRead) {
    recipe.photometric = PHOTOMETRIC_CIELAB;
    EXPECT_THAT(error_from([&] {
                    read_row({{1, 2, 3}});
                }),
                HasSubstr("plate.tif: error: a TIFF with Lab"));
}

TEST_F(Tiff, DamageGivesAnErrorOrAWholePicture) {
    Random random{4};
    for (const bool tiled : {false, true}) {
        recipe = {.compression = COMPRESSION_LZW, .tiled = tiled};
        const Bytes whole =
            read_file(recipe.write(scratch / "a.tif", [](int x, int, int) { return x; }));
        const auto refused = [](ByteView bytes) {
            return !error_from([&] {
                        const Image image = decode_image(bytes, {});
                        EXPECT_EQ(std::ssize(image.pixels), image.width * image.height);
                    }).empty();
        };
        for (std::size_t size = 0; size < whole.size(); ++size) {
            const bool failed = refused(ByteView{whole}.first(size));
            EXPECT_TRUE(failed || size > whole.size() - 60) << size;  // the last tags are optional
        }
        for (int i = 0; i < 1500; ++i) {
            Bytes bytes = whole;
            bytes[bytes.size() - 1 - static_cast<std::size_t>(random.unit() * 220)] =
                static_cast<std::uint8_t>(random.unit() * 255);
            refused(bytes);
        }
    }
}

TEST(TiffCorpus, EveryFileHasTheExpectedMeans) {
    SKIP_WITHOUT_CORPUS();
    const auto files =
        nlohmann::json::parse(read_text_file(corpus_folder() / "expected.json"))["tiff"];
    ASSERT_FALSE(files.empty());
    for (const auto& [name, expected] : files.items()) {
        const Image image = read_image(corpus_folder() / name);
        EXPECT_EQ(image.width, expected["width"]) << name;
        EXPECT_EQ(image.height, expected["height"]) << name;
        const bool associated = expected["alpha"] == "associated";
        glm::dvec4 mean{0};
        for (const Rgba8 pixel : image.pixels) {
            const double weight = associated ? pixel.a / 255.0 : 1;
            mean += glm::dvec4{glm::dvec3{to_vec3(pixel)} * weight, pixel.a};
        }
        mean /= static_cast<double>(image.pixels.size());
        const auto& colour = expected[associated ? "mean_rgb_times_alpha" : "mean_rgba"];
        for (int i = 0; i < 3; ++i) EXPECT_NEAR(mean[i], colour[i], 0.1) << name;
        EXPECT_NEAR(mean.a, expected["mean_rgba"][3], 0.1) << name;
    }
}

}  // namespace
}  // namespace murk::test
