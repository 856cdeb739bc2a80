#include <complex>
#include <numeric>

#include "frame/view.hpp"
#include "stage.hpp"
#include "ui/text/text.hpp"

namespace murk::test {
namespace {

using Television = Drawing;

Vec3 to_yiq(Rgba8 colour) {
    const Vec3 rgb = to_vec3(colour) / 255.0f;
    return {glm::dot(rgb, {0.299f, 0.587f, 0.114f}), glm::dot(rgb, {0.5959f, -0.2746f, -0.3213f}),
            glm::dot(rgb, {0.2115f, -0.5227f, 0.3112f})};
}

// Y, I and Q at 4.2, 1.3 and 0.6 MHz, centre first.
const std::vector<Vec3> published_taps{{0.5333, 0.5831, 0.2692}, {0.2333, 0.2003, 0.2144},
                                       {0, 0.0081, 0.1083},      {0, 0, 0.0347},
                                       {0, 0, 0.0071},           {0, 0, 0.0009}};

int texel(int red, int green, int blue) {
    return red | green << 5 | blue << 10 | texel_blend_bit;
}

ON_BOTH_RENDERERS(Television);

TEST_P(Television, FlatColoursComeThroughEverySignal) {
    EXPECT_LT(glm::distance(to_yiq({255, 128, 64}), Vec3{0.6210, 0.3783, 0.0280}), 0.003);
    for (const Composite signal : {Composite::Yiq, Composite::Ntsc}) {
        frame.look.composite = signal;
        for (const Rgba8 colour : {Rgba8{255, 0, 0}, Rgba8{255, 132, 66}, white}) {
            frame.look.background = colour;
            EXPECT_EQ(count_pixels(capture(Stage::Composite), colour), 320 * 240);
        }
    }
}

TEST_P(Television, BrightnessIsAGammaOnEverySignal) {
    frame.look.background = Rgba8{0, 66, 255};
    frame.look.brightness = 2;
    const Vec3 wanted{0, 255 * std::sqrt(66 / 255.0f), 255};
    for (const Composite signal : {Composite::Off, Composite::Yiq, Composite::Ntsc}) {
        frame.look.composite = signal;
        const Vec3 seen = to_vec3(capture(Stage::Composite).at(100, 100));
        EXPECT_NEAR(seen.y, wanted.y, 1);
        EXPECT_LT(glm::distance(seen, wanted), 8);
    }
}

TEST_P(Television, YiqSpreadsADotByThePublishedTapsAndOnlySideways) {
    frame.look.composite = Composite::Yiq;
    show_texture(make_texture(320, 240, [](int x, int y) {
        return x == 100 && y == 50 ? texel(31, 8, 28) : texel(16, 16, 16);
    }));
    const Picture sent = capture();
    const Picture received = capture(Stage::Composite);
    const Vec3 ground = to_yiq(sent.at(0, 0)), dot = to_yiq(sent.at(100, 50)) - ground;
    for (int dx = -5; dx <= 5; ++dx) {
        EXPECT_LT(glm::distance(to_yiq(received.at(100 + dx, 50)),
                                ground + dot * published_taps[std::abs(dx)]),
                  0.003)
            << dx;
        EXPECT_EQ(received.at(100 + dx, 49), sent.at(0, 0));
        EXPECT_EQ(received.at(100 + dx, 51), sent.at(0, 0));
    }
}

TEST_P(Television, TheNotchMeltsOnePixelStripesAndCanBeTurnedOff) {
    frame.look.composite = Composite::Yiq;
    show_texture(make_texture(2, 1, [](int x, int) { return x * 0x7fff | texel_blend_bit; }));
    const auto contrast = [&] {
        const Picture picture = capture(Stage::Composite);
        return to_yiq(picture.at(101, 9)).x - to_yiq(picture.at(100, 9)).x;
    };
    EXPECT_NEAR(contrast(), 1 / 15.0, 0.005);
    frame.look.notch = 0;
    EXPECT_NEAR(contrast(), 1, 0.005);
}

TEST_P(Television, NtscTurnsStripesIntoARainbow) {
    frame.look.composite = Composite::Ntsc;
    // Black and white stripes would decode to colours that no screen can show, so these are
    // a quarter as strong and the results are scaled up.
    show_texture(make_texture(
        2, 1, [](int x, int) { return x == 0 ? texel(12, 12, 12) : texel(20, 20, 20); }));
    const float low = 99 / 255.0f, swing = 66 / 255.0f;
    const Picture picture = capture(Stage::Composite);
    const auto decoded = [&](int x) {
        return (to_yiq(picture.at(x, 20)) - Vec3{low, 0, 0}) / swing;
    };
    for (int x = 30; x < 200; ++x) {
        EXPECT_NEAR(decoded(x).x, x % 2 == 0 ? 7 / 15.0 : 8 / 15.0, 0.01);
        EXPECT_NEAR(std::hypot(decoded(x).y, decoded(x).z), 0.64, 0.02);
        EXPECT_EQ(picture.at(x, 20), picture.at(x + 30, 20));
        EXPECT_GT(glm::distance(decoded(x), decoded(x + 15)), 1);
    }
}

/// Pixel `x` of a line after encoding at 8 samples a pixel and decoding with 15-sample means.
Vec3 through_composite(const Picture& sent, int x, int line_plus_field) {
    Vec3 mean{0};
    for (int k = 8 * x - 3; k <= 8 * x + 11; ++k) {
        Vec3 yiq{to_yiq(sent.at(k / 8, 0)).x, 0, 0};
        for (int dx = -5; dx <= 5; ++dx) {
            yiq += to_yiq(sent.at(k / 8 + dx, 0)) * published_taps[std::abs(dx)] * Vec3{0, 1, 1};
        }
        const float phase = 2 * pi * float(k % 15) / 15 + pi * float(line_plus_field & 1);
        const float voltage = yiq.x + yiq.y * std::cos(phase) + yiq.z * std::sin(phase);
        mean += voltage * Vec3{1, 2 * std::cos(phase), 2 * std::sin(phase)} / 15.0f;
    }
    return mean;
}

TEST_P(Television, NtscFollowsTheFormulaSoDotsCrawlAlongColourEdges) {
    frame.look.composite = Composite::Ntsc;
    show_texture(make_texture(
        14, 1, [](int x, int) { return x < 7 ? texel(24, 12, 8) : texel(8, 16, 24); }));
    const Picture sent = capture();
    float crawl = 0;
    for (const int field : {0, 1, 2}) {
        frame.ticks = field;
        const Picture received = capture(Stage::Composite);
        for (int x = 10; x < 300; ++x) {
            const Vec3 even = to_yiq(received.at(x, 10)), odd = to_yiq(received.at(x, 11));
            ASSERT_LT(glm::distance(even, through_composite(sent, x, 10 + field)), 0.004) << x;
            ASSERT_LT(glm::distance(odd, through_composite(sent, x, 11 + field)), 0.004) << x;
            crawl = std::max(crawl, std::abs(even.x - odd.x));
        }
    }
    EXPECT_GT(crawl, 0.02);
}

TEST_P(Television, CleanTextIsDrawnAfterTheSignal) {
    frame.look.composite = Composite::Ntsc;
    frame.quads = {{{50, 50, 1, 10}, white}};
    EXPECT_EQ(count_pixels(capture(Stage::Composite), white), 0);
    frame.look.clean_text = true;
    EXPECT_EQ(count_pixels(capture(Stage::Composite), white), 10);
}

/// The brightness of a 16x14 cell, with its mean taken out and scaled to length 1.
std::vector<float> shape_in(const Picture& picture, int cell) {
    std::vector<float> shape(16 * 14);
    float mean = 0, length = 0;
    for (int i = 0; i < 16 * 14; ++i) {
        mean += shape[i] = glm::dot(to_vec3(picture.at(cell * 16 + i % 16, 20 + i / 16)),
                                    {0.299f, 0.587f, 0.114f});
    }
    for (float& value : shape) {
        value -= mean / (16 * 14);
        length += value * value;
    }
    for (float& value : shape) value /= std::sqrt(length);
    return shape;
}

TEST_P(Television, LookAlikeLettersCanBeToldApart) {
    const std::vector<std::string> signs{"I", "l", "1", "O", "0", "rn", "m", "4", "7", "9"};
    for (const auto& [ink, paper] : {std::pair{white, Rgba8{}}, {{255, 0, 0}, {0, 0, 255}}}) {
        frame.clear();
        frame.look.background = paper;
        for (int i = 0; i < std::ssize(signs); ++i)
            draw_text(frame.quads, signs[i], {16 * i + 18, 21}, {.colour = ink});
        const Picture sharp = capture();
        for (const Composite signal : {Composite::Yiq, Composite::Ntsc}) {
            frame.look.composite = signal;
            const Picture seen = capture(Stage::Composite);
            for (int i = 0; i < std::ssize(signs); ++i) {
                const std::vector<float> shape = shape_in(seen, i + 1);
                std::vector<float> likeness;
                likeness.reserve(signs.size());
                for (int j = 0; j < std::ssize(signs); ++j) {
                    likeness.push_back(std::inner_product(shape.begin(), shape.end(),
                                                          shape_in(sharp, j + 1).begin(), 0.0f));
                }
                EXPECT_EQ(signs[std::ranges::max_element(likeness) - likeness.begin()], signs[i]);
            }
        }
    }
}

// The last two are a 1366x768 window on a high-density display, and one dragged to an odd shape.
constexpr std::array window_sizes{IVec2{1920, 1080}, IVec2{1366, 768}, IVec2{2732, 1536},
                                  IVec2{777, 901}};

TEST_P(Television, IntegerScalingGivesEqualBlocks) {
    frame.look.dither = true;
    add_patch({0, 0, 320, 240}, {130, 130, 130});
    const Picture small = capture();
    for (const IVec2& size : window_sizes) {
        window = {.width = size.x, .height = size.y, .scaling = Scaling::Integer};
        const Picture large = capture(Stage::Screen);
        const int scale = std::min(size.x / 320, size.y / 240);
        const IVec2 corner = (size - IVec2{320, 240} * scale) / 2;
        for (int i = 0; i < size.x * size.y; ++i) {
            const IVec2 place = IVec2{i % size.x, i / size.x} - corner;
            const bool inside = Rect{0, 0, 320 * scale, 240 * scale}.contains(place);
            ASSERT_EQ(large.pixels[i],
                      inside ? small.at(place.x / scale, place.y / scale) : Rgba8{});
        }
    }
}

/// The strongest wave of at least three dither tiles' length in a row, in 8-bit levels.
double strongest_beat(const std::vector<double>& row) {
    double strongest = 0;
    for (int waves = 1; waves <= 320 / 12; ++waves) {
        std::complex<double> sum;
        for (std::size_t x = 0; x < row.size(); ++x) {
            sum +=
                std::polar(row[x], 2.0 * std::numbers::pi * waves * double(x) / double(row.size()));
        }
        strongest = std::max(strongest, 2 * std::abs(sum) / double(row.size()));
    }
    return strongest;
}

TEST_P(Television, FillingShowsNoBeatPattern) {
    frame.look.dither = true;
    add_patch({0, 0, 320, 240}, {130, 130, 130});
    const Picture small = capture();
    double worst_unfiltered = 0;
    for (const IVec2& size : {window_sizes[0], window_sizes[1], window_sizes[2], window_sizes[3],
                              IVec2{1000, 700}, IVec2{1010, 745}}) {
        window = {.width = size.x, .height = size.y};
        const Picture large = capture(Stage::Screen);
        const Rect area = picture_area(size, 240, Scaling::Fill);
        EXPECT_TRUE(area.height == size.y || area.width >= size.x - 1);
        EXPECT_NEAR(area.width, area.height * 4.0 / 3, 1);
        std::vector<double> row, unfiltered;
        for (int x = 0; x < area.width; ++x) {
            row.push_back(large.at(area.x + x, area.y).g);
            const Rgba8 nearest = small.at((2 * x + 1) * 160 / area.width, 0);
            unfiltered.push_back(nearest.g);
        }
        EXPECT_NEAR(std::accumulate(row.begin(), row.end(), 0.0),
                    std::accumulate(unfiltered.begin(), unfiltered.end(), 0.0), area.width);
        EXPECT_LT(strongest_beat(row), 0.15) << size.x << "x" << size.y;
        worst_unfiltered = std::max(worst_unfiltered, strongest_beat(unfiltered));
    }
    EXPECT_GT(worst_unfiltered, 0.5) << "the measure should catch plain nearest-pixel scaling";
}

TEST_P(Television, TubeEffectsShapeTheLightWithoutLosingIt) {
    frame.look.background = Rgba8{132, 132, 132};
    const auto mean_light = [](const Picture& picture) {
        double sum = 0;
        for (int i = 0; i < 36; ++i) {
            const Rgba8 pixel = picture.at(480 + i % 6, 360 + i / 6);
            sum += std::pow(pixel.g / 132.0, 2.2);
        }
        return sum / 36;
    };
    frame.look.scanlines = 0.8f;
    const Picture lined = capture(Stage::Screen);
    EXPECT_GT(std::abs(lined.at(480, 361).g - lined.at(480, 362).g), 30);
    EXPECT_EQ(lined.at(480, 361), lined.at(481, 364));
    EXPECT_NEAR(mean_light(lined), 1, 0.02);

    frame.look.scanlines = 0;
    frame.look.mask = 1;
    const Picture masked = capture(Stage::Screen);
    EXPECT_GT(masked.at(480, 360).r, masked.at(480, 360).g + 30);
    EXPECT_NEAR(mean_light(masked), 1, 0.02);

    frame.look.mask = 0;
    frame.look.curvature = 1;
    const Picture curved = capture(Stage::Screen);
    EXPECT_EQ(curved.at(5, 5), Rgba8{});
    EXPECT_EQ(curved.at(480, 5), *frame.look.background);
}

}  // namespace
}  // namespace murk::test
