#include "support/programs.hpp"

namespace murk::test {
namespace {

TEST(ImportingAgain, KeepsTheLinesThatWereAddedByHand) {
    const ScratchFolder scratch;
    const Path room = scratch / "hall.room";
    const auto imported = [&] {
        const Path scene = source_folder() / "fuzz/seeds/scene.ma";
        EXPECT_EQ(run_murk({"import", scene.string(), "-o", room.string()}).status, 0);
        return read_text_file(room);
    };
    const std::string plain = imported();
    const std::string added = "Light point 0 2 0 // the lamp\n entity npc maud 1 0 1\n";
    scratch.write(room, added + "bbox 7 7 7 8 8 8\n" + plain);
    const std::string second = imported();
    EXPECT_THAT(second, testing::AllOf(testing::StartsWith(plain), testing::EndsWith(added),
                                       testing::Not(testing::HasSubstr("7 7 7"))));
    EXPECT_EQ(imported(), second);
}

}  // namespace
}  // namespace murk::test
