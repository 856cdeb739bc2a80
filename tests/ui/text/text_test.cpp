#include "ui/text/text.hpp"

#include <set>

#include "core/random.hpp"
#include "core/text.hpp"
#include "support/files.hpp"
#include "ui/text/default_font.hpp"

namespace murk {
namespace {

using testing::ElementsAre;

/// Every glyph is 8 wide with an advance of 10, and lies at x = its character.
Font make_even_font() {
    Font font{20, 16, {share(Texture{})}, {{.character = ' ', .advance = 10}}, {{'A', 'V', -3}}};
    for (const char32_t c : std::u32string_view{U"abcdefghijklmnopqrstuvwxyzAV-%{}0漢字。「"}) {
        font.glyphs.push_back({c, 0, {c, 0}, {8, 12}, {1, 2}, 10});
    }
    sort_font(font);
    return font;
}

const Font even_font = make_even_font();

std::vector<Quad> text_quads(std::string_view text, const TextStyle& style,
                             std::size_t shown = every_character) {
    std::vector<Quad> quads;
    draw_text(quads, text, {0, 0}, style, shown);
    return quads;
}

/// Reads the quads back as text, with `|` between lines.
std::string as_laid_out(std::string_view text, int columns, Align align = Align::Left) {
    std::string result;
    IVec2 cell{0, 0};
    for (const Quad& quad :
         text_quads(text, {.font = &even_font, .align = align, .width = 10 * columns})) {
        for (; cell.y < quad.place.y / 20; cell = {0, cell.y + 1}) result += '|';
        for (; cell.x < quad.place.x / 10; ++cell.x) result += ' ';
        append_character(result, char32_t(quad.source.x));
        ++cell.x;
    }
    return result;
}

TEST(Text, PlacesGlyphsByOffsetAdvanceKerningAndScale) {
    std::vector<Quad> quads;
    draw_text(quads, "AV\na", {100, 50},
              {.font = &even_font, .colour = {255, 0, 128}, .scale = 2, .line_gap = 3});
    ASSERT_EQ(quads.size(), 3u);
    EXPECT_EQ(quads[0].place, (Rect{102, 54, 16, 24}));
    EXPECT_EQ(quads[1].place, (Rect{116, 54, 16, 24}));
    EXPECT_EQ(quads[2].place, (Rect{102, 97, 16, 24}));
    EXPECT_EQ(quads[1].source, (Rect{'V', 0, 8, 12}));
    EXPECT_EQ(quads[0].colour, (Rgba8{128, 0, 64}));
    EXPECT_EQ(measure_text("AV \na", {.font = &even_font, .scale = 2, .line_gap = 3}),
              IVec2(34, 83));
    EXPECT_EQ(measure_text(""), IVec2(0, 0));
}

TEST(Text, Wraps) {
    EXPECT_EQ(as_laid_out("one two three", 7), "one two|three");
    EXPECT_EQ(as_laid_out("one    two", 5), "one|two");
    EXPECT_EQ(as_laid_out("a abcdefghij b", 4), "a|abcd|efgh|ij b");
    EXPECT_EQ(as_laid_out("one\r\n\r\n  two", 0), "one||  two");
    EXPECT_EQ(as_laid_out("     one", 4), "one");
    EXPECT_EQ(as_laid_out("one \ntwo", 3), "one|two");
    EXPECT_EQ(as_laid_out("a well-worn", 8), "a well-|worn");
    EXPECT_EQ(as_laid_out("a b\u00a0c", 4), "a|b c");
    EXPECT_EQ(measure_text("abc", {.font = &even_font, .width = 1}), IVec2(10, 60));
}

TEST(Text, WrapsChineseAndJapaneseWithoutStrandingPunctuation) {
    EXPECT_EQ(as_laid_out("a 漢字漢字", 4), "a 漢字|漢字");
    EXPECT_EQ(as_laid_out("漢字漢。字", 3), "漢字|漢。字");
    EXPECT_EQ(as_laid_out("漢字「漢", 3), "漢字|「漢");
}

TEST(Text, AlignsEachLineInItsWidthOrAboutItsPoint) {
    EXPECT_EQ(as_laid_out("abcd ef", 6, Align::Centre), " abcd|  ef");
    EXPECT_EQ(as_laid_out("abcd ef ", 6, Align::Right), "  abcd|    ef");
    EXPECT_EQ(text_quads("abcd", {.font = &even_font, .align = Align::Centre})[0].place.x, -19);
    EXPECT_EQ(text_quads("abcd", {.font = &even_font, .align = Align::Right})[0].place.x, -39);
}

TEST(Text, IsNeverAFormatString) {
    EXPECT_EQ(as_laid_out("%s %n {} {0}", 0), "%s %n {} {0}");
}

TEST(Text, DrawsEveryShadowBeforeAnyGlyph) {
    const auto quads = text_quads("ab", {.font = &even_font, .shadow = Rgba8{}, .scale = 3});
    ASSERT_EQ(quads.size(), 4u);
    EXPECT_EQ(quads[1].colour, Rgba8{});
    EXPECT_EQ(quads[1].place, (Rect{quads[3].place.x + 3, quads[3].place.y + 3, 24, 36}));
}

TEST(Text, FallsBackToTheDefaultFontAndThenToABox) {
    const Font& built_in = *default_font();
    const auto quads = text_quads("é😀\xff", {.font = &even_font});
    ASSERT_EQ(quads.size(), 3u);
    EXPECT_EQ(quads[0].texture, built_in.pages[0]);
    EXPECT_EQ(IVec2(quads[0].source.x, quads[0].source.y), built_in.find(U'é')->corner);
    EXPECT_EQ(quads[0].place.y + built_in.base, even_font.base);
    EXPECT_EQ(IVec2(quads[1].source.x, quads[1].source.y),
              built_in.find(replacement_character)->corner);
    EXPECT_EQ(quads[2].source, quads[1].source);
}

TEST(Text, ATypewriterCountsCharactersNotBytes) {
    EXPECT_EQ(count_characters("漢 é\n"), 4u);
    EXPECT_EQ(text_quads("漢 字\nab", {.font = &even_font}, 5).size(), 3u);
}

TEST(Text, SplitsIntoPages) {
    const TextStyle style{.font = &even_font, .width = 50};
    EXPECT_THAT(split_pages("one two three four five", style, 2),
                ElementsAre("one two", "three four", "five"));
    EXPECT_THAT(split_pages("one\ntwo\n\nthree\n\n\n", style, 2), ElementsAre("one\ntwo", "three"));
    EXPECT_THAT(split_pages("", style, 2), ElementsAre(""));
}

TEST(Text, AnyTextFitsItsWidthLosesNothingAndNeverReflows) {
    constexpr std::string_view pieces[]{"a", "rn", "W",  " ", " ",  "\n",
                                        "é", "漢", "。", "-", "\t", "mmmm"};
    Random random{9};
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int i = 0; i < 40; ++i) text += pieces[random.below(std::size(pieces))];
        const TextStyle style{.align = Align(round % 3), .width = 12 + int(random.below(90))};
        SCOPED_TRACE(text);
        const auto all = text_quads(text, style);
        EXPECT_EQ(all.size(), text_quads(text, {}).size());
        for (const Quad& quad : all) {
            ASSERT_TRUE(quad.place.x >= 0 && quad.place.x + quad.place.width <= style.width);
        }
        const auto some = text_quads(text, style, random.below(count_characters(text)));
        for (std::size_t i = 0; i < some.size(); ++i) ASSERT_EQ(some[i].place, all.at(i).place);
        EXPECT_EQ(text_quads(text, style, count_characters(text)).size(), all.size());

        std::size_t on_pages = 0;
        for (const std::string_view page : split_pages(text, style, 3)) {
            EXPECT_LE(measure_text(page, style).y, 3 * line_step(style));
            on_pages += text_quads(page, style).size();
        }
        EXPECT_EQ(on_pages, all.size());
    }
}

/// Brightness after composite video's sideways blur, in a 16 by 12 cell.
std::vector<float> blurred_text(std::string_view text) {
    std::vector<float> cell(16 * 12);
    for (const Quad& quad : text_quads(text, {})) {
        for (int y = 0; y < quad.source.height; ++y) {
            for (int x = 0; x < quad.source.width; ++x) {
                const Texture& page = *quad.texture;
                if (page.texels[(quad.source.y + y) * page.width + quad.source.x + x] == 0)
                    continue;
                const int at = (quad.place.y + y) * 16 + quad.place.x + x;
                cell.at(at) += 0.2333f;
                cell.at(at + 1) += 0.5333f;
                cell.at(at + 2) += 0.2333f;
            }
        }
    }
    return cell;
}

TEST(DefaultFont, HasItsStatedCharactersAndNoTwoLettersAlike) {
    const Font& font = *default_font();
    validate(font);
    std::set<std::vector<float>> shapes;
    for (char32_t c = '!'; c < 0x180; ++c) {
        if ((c >= 0x7f && c <= 0xa0) || c == 0xad) continue;
        ASSERT_NE(font.find(c), nullptr) << int(c);
        std::string text;
        append_character(text, c);
        EXPECT_TRUE(shapes.insert(blurred_text(text)).second || c == U'Đ')
            << text;  // the same as Ð
    }
    for (const char32_t c : std::u32string_view{U"‘’‚“”„–—…•€‹›←↑→↓▲▶▼◀\ufffd"}) {
        EXPECT_NE(font.find(c), nullptr) << int(c);
    }
}

TEST(DefaultFont, LookAlikesDifferBySixWholePixelsAfterComposite) {
    for (const auto& [a, b] : {std::pair{"I", "l"},
                               {"l", "1"},
                               {"I", "1"},
                               {"O", "0"},
                               {"rn", "m"},
                               {"4", "9"},
                               {"7", "1"}}) {
        const std::vector<float> first = blurred_text(a), second = blurred_text(b);
        float difference = 0;
        for (std::size_t i = 0; i < first.size(); ++i) difference += std::abs(first[i] - second[i]);
        EXPECT_GT(difference, 6) << a << " and " << b;
    }
}

}  // namespace
}  // namespace murk
