#include "asset/content.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using testing::HasSubstr;

PackEntries sample_entries() {
    return {{"a/one", Bytes(5000, 7)}, {"a/two", {1, 2, 3}}, {"b", {}}};
}

std::string opening_error(const Bytes& bytes) {
    return test::error_from([&] { const Pack pack{bytes, "game.pack"}; });
}

TEST(Pack, CompressesAndGivesBackEachEntry) {
    const Bytes bytes = write_pack(sample_entries());
    EXPECT_LT(bytes.size(), 500);
    const Pack pack{bytes, "game.pack"};
    for (const auto& [name, contents] : sample_entries()) EXPECT_EQ(pack.read(name), contents);
    EXPECT_THAT(pack.names_after("a/"), testing::ElementsAre("one", "two"));
}

TEST(Pack, NoticesEveryCutAndEveryFlippedByte) {
    const Bytes whole = write_pack(sample_entries());
    for (std::size_t i = 0; i < whole.size(); ++i) {
        Bytes changed = whole;
        changed[i] ^= 0x10;
        EXPECT_THAT(opening_error(changed), HasSubstr("game.pack: error: the game's data is")) << i;
        changed = whole;
        changed.resize(i);
        EXPECT_THAT(opening_error(changed), HasSubstr("cut short")) << i;
    }
}

TEST(Pack, WhenStreamedReadsNoFurtherThanItMustAndChecksWhatItReads) {
    const Pack whole{write_pack(sample_entries()), "game.pack"};
    Bytes bytes = whole.reordered({"a/two", "b", "a/one"});
    std::uint64_t furthest = 0;
    const auto source = [&](std::uint64_t offset, std::span<std::uint8_t> into) {
        furthest = std::max<std::uint64_t>(furthest, offset + into.size());
        std::copy_n(bytes.data() + offset, into.size(), into.data());
        return true;
    };
    const Pack pack = Pack::streamed(source, bytes.size(), "game.pack");
    EXPECT_EQ(pack.read("a/two"), (Bytes{1, 2, 3}));
    EXPECT_EQ(furthest, bytes.size() - pack.stored_size("b") - pack.stored_size("a/one"));
    EXPECT_EQ(pack.read("a/one"), Bytes(5000, 7));
    // A save tells by these whether the game has changed.
    EXPECT_EQ(pack.checksum("a/one"), whole.checksum("a/one"));

    bytes.back() ^= 1;
    EXPECT_THAT(test::error_from([&] { (void)pack.read("a/one"); }),
                HasSubstr("'a/one' fails its checksum"));
}

TEST(Pack, NamesBothVersionsOnAMismatch) {
    Bytes newer = write_pack({});
    newer[8] = 99;
    EXPECT_THAT(opening_error(newer), HasSubstr("in format 99 and this program reads format 1"));
}

TEST(Pack, IsFoundAtTheEndOfAProgram) {
    const test::ScratchFolder folder;
    const Bytes program(1234, 0xcc);
    const Path game =
        folder.write("game", text_of(attach_pack(program, write_pack(sample_entries()))));
    EXPECT_EQ(Pack::attached_to(game).value().read("a/two"), (Bytes{1, 2, 3}));
    EXPECT_FALSE(Pack::attached_to(folder.write("plain", text_of(program))));
    EXPECT_FALSE(Pack::attached_to(folder.write("tiny", "x")));
}

TEST(Content, RefusesAnAssetThatWouldReadOutOfBounds) {
    const Level level{.name = "cave", .materials = {{}}, .surfaces = {""}, .entities = {{"spawn"}}};
    const Chunk chunk{.mesh = {{{}, {}, {}}, {0, 1, 3}, {{0, 0, 3}}}};
    const Content content{Pack{write_pack({{"game", to_bytes(GameInfo{})},
                                           {"levels/cave", to_bytes(level)},
                                           {"chunks/cave/0", to_bytes(chunk)}}),
                               "game.pack"}};
    EXPECT_EQ(content.get<Level>("cave"), content.get<Level>("cave"));
    EXPECT_THAT(test::error_from([&] { std::ignore = content.chunk(level, 0); }),
                HasSubstr("in 'chunks/cave/0', a triangle names a missing vertex"));
    EXPECT_THAT(test::error_from([&] { std::ignore = content.get<Level>("cav"); }),
                HasSubstr("did you mean 'cave'?"));
}

}  // namespace
}  // namespace murk
