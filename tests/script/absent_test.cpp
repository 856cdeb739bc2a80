// What scripts do to an entity that its flags have taken away shows only when it is back.
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

using AbsentThing = Theatre;

TEST_F(AbsentThing, IsNeverSolidAndLeavesNoShapeBehind) {
    begin_with(R"(
        local function is_hit(x) return murk.ray(murk.vec(x, 1, 0), murk.vec(x, 1, -9)) ~= nil end
        local crate = murk.spawn("prop", murk.vec(5, 1, -5), { model = "lantern", when = "here" })
        murk.wait()
        crate.solid = true
        crate.scale = 10
        murk.wait()
        assert(not is_hit(5), "solid while absent")
        murk.flags.here = true
        assert(is_hit(5.9), "not solid when back")
        murk.flags.here = false
        crate.scale = 2
        murk.flags.here = true
        assert(is_hit(5.1) and not is_hit(5.9), "kept its old shape")
        murk.flags.done = true)");
    play("5");
    EXPECT_EQ(flag("done"), "true");
}

TEST_F(AbsentThing, HangsInTheAirUntilItIsBack) {
    begin_with(R"(
        local ball = murk.spawn("prop", murk.vec(5, 3, -5), { name = "ball", model = "lantern", carry = true, when = "here" })
        ball.velocity = murk.vec(0, -1, 0)
        murk.wait(1)
        murk.flags.here = true)");
    play("55");
    EXPECT_EQ(position_of("ball").y, 3);
    play("300");
    EXPECT_NEAR(position_of("ball").y, 0.1f, 0.02f);
}

}  // namespace
}  // namespace murk::test
