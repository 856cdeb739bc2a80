#include <stb_image_write.h>

#include <nlohmann/json.hpp>

#include "core/colour.hpp"
#include "core/random.hpp"
#include "core/serial.hpp"
#include "import/font/font_reader.hpp"
#include "import/font/glyph_picture.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using namespace std::string_literals;
using test::glyph_picture;
using testing::HasSubstr;

const std::string text_form = R"(info face="Two Words" size=-8 charset="" unicode=1
common lineHeight=9 base=7 scaleW=4 scaleH=3 pages=1 alphaChnl=0
page id=0 file="a&b.png"
chars count=2
char id=8364 x=1 y=0 width=2 height=2 xoffset=-1 yoffset=3 xadvance=5 page=0 chnl=15
char id=34 letter=""" x=0 y=0 width=1 height=2 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
kernings count=1
kerning first=34 second=8364 amount=-2
)";

const std::string xml_form = R"(<?xml version="1.0"?>
<!-- it's <char id="1"/> -->
<font><common lineHeight='9' base="7"/><pages><page id="0" file="a&amp;&#x62;.png"/></pages>
<chars><char id="8364" char=">" x="1" y="0" width="2" height="2"
   xoffset="-1" yoffset="3" xadvance="4.8"></char>
<char id="34" char="&quot;" x="0" y="0" width="1" height="2" xoffset="0" yoffset="0" xadvance="2"/>
</chars><kernings><kerning first="34" second="8364" amount="-2"/></kernings></font>)";

std::string binary_form() {
    const auto block = [](char type, const std::vector<std::int16_t>& words) {
        const Bytes bytes = to_bytes(words);
        return type + std::string{text_of(to_bytes(int(2 * words.size())))} +
               std::string{text_of(bytes).substr(4)};
    };
    return "BMF\3" + block(2, {9, 7, 4, 3, 1, 0, 0, 0}) + "\3\x08\0\0\0a&b.png\0"s +
           block(4, {8364, 0, 1, 0, 2, 2, -1, 3, 5, 15 << 8, 34, 0, 0, 0, 1, 2, 0, 0, 2, 15 << 8}) +
           block(5, {34, 0, 8364, 0, -2});
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

class BmFontReader : public testing::Test {
protected:
    BmFontReader() { paint({255, 255, 255, 255}, {255, 255, 255, 0}); }

    /// The euro is `#.` over `##`.
    void paint(Rgba8 ink, Rgba8 paper) {
        std::vector<Rgba8> pixels;
        for (const char pixel :
             "##.."
             "###."
             "...."s)
            pixels.push_back(pixel == '#' ? ink : paper);
        write_page(pixels, 4);
    }
    void write_page(const std::vector<Rgba8>& pixels, int width) {
        stbi_write_png((folder / "a&b.png").c_str(), width, int(pixels.size()) / width, 4,
                       pixels.data(), 0);
    }
    Font read(const std::string& contents, int size = 0) {
        Font font = read_font(folder.write("my.fnt", contents), {size}, problems);
        validate(font);
        return font;
    }
    std::string error(const std::string& contents) {
        return test::error_from([&] { read(contents); });
    }

    test::ScratchFolder folder;
    Problems problems;
};

TEST_F(BmFontReader, ReadsMetricsKerningAndInk) {
    const Font font = read(text_form);
    EXPECT_EQ(std::pair(font.line_height, font.base), std::pair(9, 7));
    ASSERT_EQ(font.glyphs.size(), 2u);
    EXPECT_EQ(font.find(U'€')->offset, IVec2(-1, 3));
    EXPECT_EQ(font.find(U'€')->advance, 5);
    EXPECT_EQ(font.kerning('"', U'€'), -2);
    EXPECT_EQ(font.kerning(U'€', '"'), 0);
    EXPECT_EQ(glyph_picture(font, U'€'), "#./##/");
}

TEST_F(BmFontReader, EveryFormAndUntidySpellingGivesTheSameFont) {
    const Bytes expected = to_bytes(read(text_form));
    for (const std::string& form :
         {xml_form, binary_form(), "\xef\xbb\xbf" + replaced(text_form, "\n", " \r\n\r\n"),
          replaced(text_form, " x=", "\t X = "), replaced(text_form, "char ", "  CHAR\xc2\xa0"),
          replaced(xml_form, "&quot;", "\""), replaced(xml_form, "it's", "caf\xe9"),
          replaced(text_form, "Two", "Caf\xe9"),
          replaced(text_form, "a&b.png", "C:\\fonts\\A&B.PNG")}) {
        EXPECT_EQ(to_bytes(read(form)), expected) << form;
    }
    EXPECT_EQ(test::describe_all(problems), "");
}

TEST_F(BmFontReader, FindsTheInkHoweverTheImageHoldsIt) {
    constexpr Rgba8 white{255, 255, 255}, black{0, 0, 0};
    for (const auto& [ink, paper] : {std::pair{white, black},
                                     {black, white},
                                     {black, {0, 0, 0, 0}},
                                     {white, {255, 0, 255}},
                                     {white, {0, 90, 0}}}) {
        paint(ink, paper);
        EXPECT_EQ(glyph_picture(read(text_form), U'€'), "#./##/");
    }
}

TEST_F(BmFontReader, KeepsABlackOutlineOpaque) {
    std::vector<Rgba8> pixels(12, {0, 0, 0, 0});
    pixels[1] = {0, 0, 0};
    pixels[2] = {255, 255, 255};
    write_page(pixels, 4);
    EXPECT_EQ(glyph_picture(read(text_form), U'€'), "o#/../");
    paint({255, 255, 255, 255}, {255, 255, 255, 127});
    EXPECT_EQ(glyph_picture(read(replaced(text_form, "alphaChnl=0", "alphaChnl=2")), U'€'),
              "#o/##/");
}

TEST_F(BmFontReader, UnpacksGlyphsFromSingleChannels) {
    paint({255, 0, 0, 0}, {0, 0, 255, 0});
    EXPECT_EQ(glyph_picture(read(replaced(text_form, "chnl=15", "chnl=4")), U'€'), "#./##/");
    EXPECT_EQ(glyph_picture(read(replaced(text_form, "chnl=15", "chnl=1")), U'€'), ".#/../");
    EXPECT_EQ(glyph_picture(read(replaced(text_form, "chnl=15", "chnl=2")), U'€'), "");
}

TEST_F(BmFontReader, DrawsADistanceFieldAtAnySize) {
    // A disc of radius 10, with nonsense in one channel for the median to outvote.
    std::vector<Rgba8> pixels;
    for (int i = 0; i < 32 * 32; ++i) {
        const float level =
            255 * (0.5f + (10 - glm::length(Vec2{IVec2{i % 32, i / 32}} - 15.5f)) / 4);
        pixels.push_back(to_rgba8({level, level, i % 2 * 255}));
    }
    write_page(pixels, 32);
    const std::string form = R"(info size=32
        common lineHeight=40 base=32
        distanceField fieldType=msdf distanceRange=4
        page id=0 file="a&b.png"
        char id=79 x=0 y=0 width=32 height=32 xoffset=0 yoffset=0 xadvance=32)";
    for (const int size : {16, 32, 96}) {
        const Font font = read(form, size);
        const std::string picture = glyph_picture(font, 'O');
        const auto ink =
            double(std::ranges::count(picture, '#') + std::ranges::count(picture, '+'));
        EXPECT_NEAR(std::sqrt(ink / pi), 10.0 * size / 32, 0.4) << size;
        EXPECT_EQ(font.line_height, 40 * size / 32);
        EXPECT_EQ(font.find('O')->advance, size);
    }
}

TEST_F(BmFontReader, RenumbersWindowsCharacters) {
    const std::string ansi =
        replaced(text_form, "charset=\"\" unicode=1", "charset=\"ANSI\" unicode=0");
    EXPECT_EQ(to_bytes(read(replaced(ansi, "8364", "128"))), to_bytes(read(text_form)));
}

TEST_F(BmFontReader, NamesTheLineAndTheFix) {
    EXPECT_THAT(error(replaced(text_form, "x=1", "x=one")),
                HasSubstr("my.fnt:5: error: x is 'one'"));
    EXPECT_THAT(error(replaced(xml_form, "xadvance=\"2\"", "")),
                HasSubstr("my.fnt:6: error: 'char' has no 'xadvance'"));
    EXPECT_THAT(error(replaced(text_form, "x=1", "x=3")),
                HasSubstr("my.fnt:5: error: character 8364 reaches to 5,2"));
    EXPECT_THAT(error(replaced(text_form, "a&b", "gone")),
                HasSubstr("my.fnt:3: error: cannot find the image 'gone.png'"));
    EXPECT_THAT(error(replaced(text_form, "a&b", "caf\xe9")),
                HasSubstr("my.fnt:3: error: this text is not UTF-8"));
    EXPECT_THAT(error(replaced(text_form, "page=0", "page=2")), HasSubstr("on page 2"));
    EXPECT_THAT(error(replaced(text_form, "char id=34", "chr id=34")),
                HasSubstr("did you mean 'char'"));
    EXPECT_THAT(error(xml_form.substr(0, 200)), HasSubstr("never closed"));
    EXPECT_THAT(error("{\"pages\": []}"), HasSubstr("JSON"));
    EXPECT_THAT(error("Dear diary"), HasSubstr("not a TTF or OTF font"));
    read(text_form.substr(0, text_form.find("char id=34")));
    EXPECT_THAT(test::describe_all(problems), HasSubstr("promises 2 characters but has 1"));
}

TEST_F(BmFontReader, EveryDamagedFileIsRefusedOrValid) {
    Random random{3};
    for (const std::string& form : {text_form, xml_form, binary_form()}) {
        int refused = 0;
        for (int i = 0; i < 400; ++i) {
            std::string changed = form;
            changed[random.below(changed.size())] =
                i % 2 == 0 ? char(random.next()) : "\"'<>=9- \n"[random.below(9)];
            if (i % 3 == 0) changed.resize(random.below(changed.size()));
            refused += error(changed).empty() ? 0 : 1;
        }
        EXPECT_GT(refused, 100);
    }
}

TEST(BmFontCorpus, GivesTheExpectedFigures) {
    SKIP_WITHOUT_CORPUS();
    const auto all = nlohmann::json::parse(read_text_file(test::corpus_folder() / "expected.json"));
    ASSERT_FALSE(all["fonts"].empty());
    for (const auto& entry : all["fonts"].items()) {
        SCOPED_TRACE(entry.key());
        Problems problems;
        std::vector<Path> companions;
        const Font font =
            read_font(test::corpus_folder() / entry.key(), {0, &companions}, problems);
        nlohmann::json found{{"format", entry.value()["format"]},
                             {"line_height", font.line_height},
                             {"base", font.base},
                             {"chars", font.glyphs.size()},
                             {"kerning_pairs", font.kernings.size()}};
        for (const Path& page : companions) found["pages"].push_back(page.filename().string());
        EXPECT_EQ(found, entry.value());
        EXPECT_EQ(test::describe_all(problems), "");
        EXPECT_THAT(glyph_picture(font, 'A'), HasSubstr("#"));
        EXPECT_EQ(glyph_picture(font, ' '), "");
    }
}

}  // namespace
}  // namespace murk
