#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

using Answers = Theatre;

TEST_F(Answers, LeaveTheSpeakersFaceInViewAndCanAllBeChosen) {
    for (const Vec3& feet :
         {Vec3{0, 0, -1.5f}, Vec3{0.6f, 0, -2}, Vec3{-0.7f, 0, -2}, Vec3{1.2f, 0, -4}}) {
        SCOPED_TRACE(testing::Message() << feet.x << " " << feet.y);
        puppet("Elf").at(feet);
        begin_with(
            R"(murk.wait(0.5) murk.flags.answer = murk.choose("Yes?", { "What is in the old mine?",
            "Two", "Three", "Four", "Five", "Six", "Seven", "Eight" }, "Elf"))");
        play("60");
        Frame frame;
        session->draw(1, frame);
        // The puppet is 1.7 m tall.
        const Vec4 clip = frame.view.offset_to_clip() *
                          Vec4{position_of("Elf") + Vec3{0, 1.55f, 0} - frame.view.eye.position, 1};
        const IVec2 face{160 + 160 * clip.x / clip.w, 120 - 120 * clip.y / clip.w};
        std::vector<Quad> quads;
        session->interface().dialogue().draw(quads);
        for (const Quad& quad : quads) {
            for (const IVec2& off : {IVec2{-8, -8}, IVec2{8, -8}, IVec2{-8, 8}, IVec2{8, 8}})
                ASSERT_FALSE(quad.place.contains(face + off));
        }
        play("1 forward\n1");
        EXPECT_TRUE(shows("Eight"));
        play("1 confirm\n1");
        EXPECT_EQ(flag("answer"), "8");
    }
}

}  // namespace
}  // namespace murk::test
