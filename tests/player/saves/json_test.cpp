#include "game/base/json.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "core/random.hpp"
#include "game/base/values.hpp"

namespace murk::test {
namespace {

TEST(SaveJson, KeepsEveryBitAndRefusesWhatIsTooDeep) {
    Random random{1};
    for (int trial = 0; trial < 2000; ++trial) {
        const auto number = trial == 0 ? -0.0 : std::bit_cast<double>(random.next());
        std::string bytes(random.below(8), ' ');
        for (char& byte : bytes) byte = static_cast<char>(random.below(256));
        if (!std::isfinite(number)) continue;
        const Datum back = read_json(write_json({Datum::List{{number}, {bytes}}})).value();
        ASSERT_EQ(std::bit_cast<std::uint64_t>(std::get<double>(list_in(back)[0].value)),
                  std::bit_cast<std::uint64_t>(number));
        ASSERT_EQ(text_in(list_in(back)[1]), bytes);
    }
    EXPECT_EQ(text_in(read_json(R"( "\u00e9\ud83d\ude00\n" )").value()), "é😀\n");
    EXPECT_FALSE(read_json(std::string(100'000, '[') + std::string(100'000, ']')));
    for (const char* wrong : {"", "[1,]", "{\"a\"}", "\"\\u12", "1 1", "nan", "\"\\ud800\""})
        EXPECT_FALSE(read_json(wrong)) << wrong;
}

TEST(SaveJson, KeepsToItsLimitsExactlyAndWritesWhatItRead) {
    const auto nested = [](int lists) { return std::string(lists, '[') + std::string(lists, ']'); };
    EXPECT_TRUE(read_json(nested(deepest_json + 1)));
    EXPECT_FALSE(read_json(nested(deepest_json + 2)));
    EXPECT_FALSE(read_json(std::string{"1\0 2", 4}));
    EXPECT_FALSE(read_json("1e999"));
    const std::string text = R"({"a\udcff":[3,-0,5e-324,1.7976931348623157e+308,9007199254740991],)"
                             R"("b":{"c":{"d":null},"e":[true,"\u0000\udced\udcb2\udc80�\\"]}})";
    EXPECT_EQ(write_json(read_json(text).value()), text);
    EXPECT_EQ(write_json(read_json(R"({"a":{"b":1,"c":{"d":2,"e":{}},"f":[3]}})", 2).value()),
              R"({"a":{"b":1,"c":{},"f":[3]}})");
}

}  // namespace
}  // namespace murk::test
