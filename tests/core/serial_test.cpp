#include "core/serial.hpp"

#include "support/files.hpp"

namespace murk {
namespace {

struct Sample {
    bool flag = false;
    std::string name;
    std::vector<Vec3> points;
    std::map<std::string, std::variant<bool, double>> values;
    std::optional<Aabb> box;
    std::vector<Ref<std::string>> shared;
};

Sample make_sample() {
    const auto word = share(std::string{"twice"});
    return {true, "é", {{1, 2, 3}}, {{"a", 2.5}}, Aabb{Vec3{-1}, Vec3{4}}, {word, nullptr, word}};
}

TEST(Serial, LaysFieldsEndToEnd) {
    struct Padded {
        std::uint8_t small;
        std::uint32_t large;
        std::string text;
    };
    EXPECT_EQ(to_bytes(Padded{7, 0x0102, "a"}), (Bytes{7, 2, 1, 0, 0, 1, 0, 0, 0, 'a'}));
}

TEST(Serial, KeepsValuesAndSharing) {
    const auto copy = from_bytes<Sample>(to_bytes(make_sample()));
    EXPECT_TRUE(copy.flag);
    EXPECT_EQ(copy.name, "é");
    EXPECT_EQ(copy.points.at(0), Vec3(1, 2, 3));
    EXPECT_EQ(std::get<double>(copy.values.at("a")), 2.5);
    EXPECT_EQ(copy.box.value().max, Vec3{4});
    EXPECT_EQ(*copy.shared.at(0), "twice");
    EXPECT_EQ(copy.shared.at(1), nullptr);
    EXPECT_EQ(copy.shared.at(2), copy.shared.at(0));
}

TEST(Serial, RefusesDataCutShortAnywhere) {
    const Bytes whole = to_bytes(make_sample());
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_THROW(from_bytes<Sample>(ByteView{whole}.first(size)), BadData) << size;
    }
}

TEST(Serial, RefusesAHugeCountWithoutAllocatingForIt) {
    const Bytes claim{255, 255, 255, 255};
    EXPECT_THROW(from_bytes<std::vector<Mat4>>(claim), BadData);
    EXPECT_THROW(from_bytes<std::vector<Sample>>(claim), BadData);
}

}  // namespace
}  // namespace murk
