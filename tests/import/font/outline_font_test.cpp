#include "core/random.hpp"
#include "import/font/font_reader.hpp"
#include "import/font/glyph_picture.hpp"
#include "support/files.hpp"
#include "support/font_builder.hpp"

namespace murk {
namespace {

using test::box_font;

Font bake_test_font(const std::string& file, int size) {
    const test::ScratchFolder folder;
    Problems problems;
    return read_font(folder.write("box.ttf", file), {size}, problems);
}

TEST(OutlineFont, BakesSolidPixelsWithMetricsAndKerning) {
    const Font font = bake_test_font(box_font(), 10);
    ASSERT_EQ(font.glyphs.size(), 1u);
    EXPECT_EQ(std::pair(font.line_height, font.base), std::pair(11, 8));
    EXPECT_EQ(font.glyphs[0].advance, 6);
    EXPECT_EQ(font.glyphs[0].offset.y + font.glyphs[0].size.y, font.base);
    EXPECT_EQ(font.kerning('x', 'x'), -1);
    // Drawn where it lies, from 1.3 to 4.3 across and 4.8 high, it would have grey edges.
    const std::string picture = test::glyph_picture(font, 'x');
    EXPECT_EQ(std::ranges::count(picture, '#'), 3 * 5) << picture;
    EXPECT_EQ(std::ranges::count(picture, '+'), 0) << picture;
    EXPECT_EQ(bake_test_font(box_font(), 100).glyphs[0].advance, 60);
}

TEST(OutlineFont, RefusesEveryCutAndSurvivesEveryChangedByte) {
    const std::string file = box_font();
    Random random{2};
    int refused = 0;
    for (std::size_t at = 0; at < file.size(); ++at) {
        EXPECT_NE(test::error_from([&] { bake_test_font(file.substr(0, at), 10); }), "") << at;
        std::string changed = file;
        changed[at] = char(changed[at] ^ (1 + random.below(255)));
        refused += test::error_from([&] { bake_test_font(changed, 10); }).empty() ? 0 : 1;
    }
    EXPECT_GT(refused, int(file.size()) * 9 / 10);
}

TEST(OutlineFont, PrefersTheNewerKerning) {
    EXPECT_EQ(bake_test_font(box_font({{"GPOS", test::kerning_by_class}}), 10).kerning('x', 'x'),
              -3);
}

TEST(OutlineFont, RefusesCraftedGlyphsWhoseChecksumsAreRight) {
    const std::vector<int> made_of_itself{-1, 0, 0, 9, 9, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
        past_its_end{1, 0, 0, 9, 9, 30'000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    for (const std::vector<int>& glyph : {made_of_itself, past_its_end}) {
        EXPECT_THAT(test::error_from([&] {
                        bake_test_font(box_font({{"glyf", glyph}}), 10);
                    }),
                    testing::HasSubstr("the outline of U+0078 is damaged"));
    }
}

TEST(OutlineFont, RefusesImpossibleSizesAndWebFonts) {
    EXPECT_THAT(test::error_from([] { bake_test_font(box_font(), 500); }),
                testing::HasSubstr("from 4 to 128"));
    EXPECT_THAT(test::error_from([] { bake_test_font("wOF2....", 0); }),
                testing::HasSubstr("WOFF"));
}

}  // namespace
}  // namespace murk
