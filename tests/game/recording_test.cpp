#include "game/input/recording.hpp"

#include "core/random.hpp"
#include "core/text.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using testing::HasSubstr;

Recording parsed(std::string_view text) {
    Problems problems;
    Recording recording = parse_recording(decode_text(bytes_of(text)), "walk.replay", problems);
    EXPECT_EQ(test::describe_all(problems), "");
    return recording;
}

TEST(Recording, ReadsStretches) {
    const Recording recording = parsed("90 forward run\n30 left look=1.5,0 # turning\n\n5");
    ASSERT_EQ(recording.size(), 3);
    EXPECT_EQ(recording[0].ticks, 90);
    EXPECT_TRUE(recording[0].input.holds(Action::Forward) && recording[0].input.holds(Action::Run));
    EXPECT_FALSE(recording[1].input.holds(Action::Forward));
    EXPECT_EQ(recording[1].input.look, Vec2(1.5, 0));
    EXPECT_EQ(recording[2], InputRun{5});
}

TEST(Recording, UntidyTextReadsTheSame) {
    EXPECT_EQ(
        parsed("\xef\xbb\xbf  90\tForward  RUN \r\n# caf\xe9\r\n30 left look = 1.5, 0\r\n5 wait"),
        parsed("90 forward run\n30 left look=1.5,0\n5\n"));
}

TEST(Recording, AnOptionsValueMayStartWithAHash) {
    InputRun stretch{1};
    stretch.options = {{"keycap.Backslash", "#"}, {"look.background", "#102030"}};
    EXPECT_EQ(parsed("option keycap.Backslash=#\noption look.background=#102030 # blue\n1 # a=#"),
              Recording{stretch});
}

TEST(Recording, NamesEveryBadLineAndTheFix) {
    Problems problems;
    parse_recording("10 foward\nrun 5\n1 look=1,5,0\n-3\n1 move=2,0\n1 look", "a.replay", problems);
    const std::string text = test::describe_all(problems);
    EXPECT_THAT(text,
                HasSubstr("a.replay:1: error: 'foward' is not an action; did you mean 'forward'?"));
    EXPECT_THAT(text, HasSubstr("a.replay:2: error: 'run' is not a number of ticks"));
    EXPECT_THAT(
        text,
        HasSubstr("a.replay:3: error: cannot read 'look=1,5,0'; write two numbers, with points"));
    EXPECT_EQ(problems.all().size(), 6);
}

TEST(Recording, AnyInputReadsBackToTheBit) {
    Random random{3};
    for (int i = 0; i < 2000; ++i) {
        InputRun stretch{random.below(1000), {random.below(1 << action_names.size())}};
        stretch.input.move = {random.between(-1, 1), random.between(-1, 1)};
        stretch.input.look = {random.between(-300, 300), random.between(-1e-6f, 1e-6f)};
        if (i % 2 == 0) stretch.input.pointer = {random.below(320), -7};
        if (i % 100 == 0) stretch.options = {{"keys.jump", "Left Shift, J"}, {"language", ""}};
        ASSERT_EQ(parsed(format_input_run(stretch)), Recording{stretch});
    }
}

}  // namespace
}  // namespace murk
