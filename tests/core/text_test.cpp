#include "core/text.hpp"

#include <rapidcheck.h>

#include "core/colour.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;

TEST(Text, ReadsFilesAsEditorsSaveThem) {
    for (const std::string_view saved : {
             "é€\nb\n"sv,
             "\xef\xbb\xbfé€\r\nb\r\n"sv,
             "é€\rb\r"sv,
             "\xff\xfe\xe9\0\xac\x20\n\0b\0\n\0"sv,
             "\xfe\xff\0\xe9\x20\xac\0\n\0b\0\n"sv,
         }) {
        EXPECT_EQ(decode_text(bytes_of(saved)), "é€\nb\n");
    }
    EXPECT_EQ(decode_text(bytes_of("\xff\xfe\x3d\xd8\x00\xde"sv)), "\U0001f600");
}

TEST(Text, NoCodePageIsGuessedAt) {
    const std::string text = decode_text(bytes_of("é\r\n\r\n\xcf\xf0\xe8\r\n"));
    EXPECT_EQ(text, "é\n\n\xcf\xf0\xe8\n");
    EXPECT_THAT(test::error_from([&] { require_utf8(text, {"a.txt"}); }),
                testing::AllOf(testing::StartsWith("a.txt:3: error: this text is not UTF-8"),
                               testing::EndsWith("save it as UTF-8")));
    EXPECT_NO_THROW(require_utf8("é\ufffd", {}));
    EXPECT_THAT(
        test::error_from([] { decode_text(bytes_of("\xff\xfe\n\0\x3d\xd8\n\0"sv), "a.txt"); }),
        testing::StartsWith("a.txt:2: error: this line has half of a UTF-16 character"));
}

TEST(Text, EveryCharacterSurvivesEncoding) {
    std::string text;
    for (char32_t character = 0; character < 0x110000; ++character) {
        if (character >= 0xd800 && character <= 0xdfff) continue;
        text.clear();
        append_character(text, character);
        std::string_view rest = text;
        if (take_character(rest) != character || !rest.empty()) FAIL() << std::uint32_t{character};
    }
}

TEST(Text, AnyBytesAreTakenAsWholeCharactersOrReplacedOneAtATime) {
    EXPECT_TRUE(rc::check([] {
        const auto bytes = *rc::gen::arbitrary<std::string>();
        for (std::string_view rest = bytes; !rest.empty();) {
            const std::string_view before = rest;
            const char32_t character = take_character(rest);
            const std::string_view taken = before.substr(0, before.size() - rest.size());
            std::string encoded;
            append_character(encoded, character);
            RC_ASSERT(taken == encoded ||
                      (character == replacement_character && taken.size() == 1));
        }
    }));
}

TEST(Text, BadUtf8CostsOneByte) {
    for (std::string_view bad : {"\x80z"sv, "\xc3z"sv, "\xc0\xaf"sv, "\xed\xa0\x80"sv, "\xe2"sv}) {
        const std::size_t size = bad.size();
        EXPECT_EQ(take_character(bad), replacement_character);
        EXPECT_EQ(bad.size(), size - 1);
    }
}

TEST(Text, SplitsOnAnySpace) {
    EXPECT_THAT(split_words(" a\tb\u00a0 à \u00a0"), ElementsAre("a", "b", "à"));
    EXPECT_THAT(split("a,,b", ','), ElementsAre("a", "", "b"));
}

TEST(Text, ANumberMustBeFiniteAndTheWholeText) {
    EXPECT_EQ(parse_number(" +1.5e2 "), 150);
    EXPECT_EQ(parse_number("-.5"), -0.5);
    for (const char* bad : {"", "1,5", "1x", "nan", "inf", "1e999"}) {
        EXPECT_FALSE(parse_number(bad)) << bad;
    }
}

TEST(Text, SuggestsCloseNamesAndOtherwiseLists) {
    const std::vector<std::string> names{"door", "lift", "trigger"};
    EXPECT_EQ(suggest("Dorr", names), "did you mean 'door'?");
    EXPECT_EQ(suggest("lfit", names), "did you mean 'lift'?");
    EXPECT_EQ(suggest("banana", names), "choose from 'door', 'lift', 'trigger'");
}

TEST(Colour, ReadsHexAndFollowsTheSrgbCurve) {
    EXPECT_EQ(parse_colour("#FF8008"), (Rgba8{255, 128, 8}));
    EXPECT_EQ(parse_colour("f0a"), (Rgba8{255, 0, 170}));
    EXPECT_FALSE(parse_colour("#ff80"));
    EXPECT_NEAR(srgb_encode(0.216f) * 255, 128, 0.1);
    EXPECT_NEAR(srgb_decode(0.5f), 0.21404, 1e-4);
}

}  // namespace
}  // namespace murk
