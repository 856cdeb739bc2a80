#include <map>

#include "core/random.hpp"
#include "import/font/font_reader.hpp"
#include "import/font/glyph_picture.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

std::string big_endian_words(const std::vector<int>& words) {
    std::string bytes;
    for (const int word : words) bytes += {char(word >> 8), char(word)};
    return bytes;
}

/// A TrueType font of 1000 units to the em, in which `x` is a box from (130, 0) to (430, 480) with
/// an advance of 600, and `xx` is kerned by -100.
std::string box_font() {
    std::vector<int> head(27), hhea(18);
    head[9] = 1000;
    hhea[2] = 800, hhea[3] = -200, hhea[4] = 100, hhea[17] = 2;
    const std::map<std::string, std::vector<int>> tables{
        {"cmap", {0, 1, 3, 1, 0, 12, 6, 12, 0, 'x', 1, 1}},
        {"glyf", {1, 130, 0, 430, 480, 3, 0, 0x101, 0x101, 130, 0, 300, 0, 0, 480, 0, -480}},
        {"head", head},
        {"hhea", hhea},
        {"hmtx", {500, 0, 600, 130}},
        {"kern", {0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 1, -100}},
        {"loca", {0, 0, 17}},
        {"maxp", {1, 0, 2}}};
    std::string list = big_endian_words({1, 0, int(tables.size()), 0, 0, 0}), bodies;
    for (const auto& [name, words] : tables) {
        std::uint32_t sum = 0;
        for (std::size_t i = 0; i < words.size(); ++i) {
            sum += std::uint32_t{std::uint16_t(words[i])} << (i % 2 == 0 ? 16 : 0);
        }
        const int offset = int(12 + 16 * tables.size() + bodies.size());
        list += name + big_endian_words({int(sum >> 16), int(sum & 0xffff), 0, offset, 0,
                                         int(2 * words.size())});
        bodies += big_endian_words(words);
    }
    return list + bodies;
}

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

TEST(OutlineFont, RefusesImpossibleSizesAndWebFonts) {
    EXPECT_THAT(test::error_from([] { bake_test_font(box_font(), 500); }),
                testing::HasSubstr("from 4 to 128"));
    EXPECT_THAT(test::error_from([] { bake_test_font("wOF2....", 0); }),
                testing::HasSubstr("WOFF"));
}

}  // namespace
}  // namespace murk
