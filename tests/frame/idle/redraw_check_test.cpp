#include "frame/idle/redraw_check.hpp"

#include <gtest/gtest.h>

namespace murk {
namespace {

TEST(RedrawCheck, APausedPictureRestsUntilSomethingInItChanges) {
    RedrawCheck check;
    Frame frame;
    frame.quads.emplace_back();
    frame.foremost.mesh.vertices.emplace_back();
    IVec2 window{960, 720};
    const auto draws_in = [&](int frames) {
        int draws = 0;
        for (int i = 0; i < frames; ++i) draws += check.is_due(frame, window) ? 1 : 0;
        return draws;
    };
    EXPECT_EQ(draws_in(64), 1);
    check.forget();
    EXPECT_EQ(draws_in(64), 2);

    frame.quads[0].place.y += 1;
    EXPECT_EQ(draws_in(4), 1);
    frame.foremost.mesh.vertices[0].position.x += 1;
    EXPECT_EQ(draws_in(4), 1);
    window.x += 1;
    EXPECT_EQ(draws_in(4), 1);
    for (int i = 0; i < 4; ++i) {
        frame.ticks += 0.5;
        EXPECT_EQ(draws_in(1), 1);
    }
}

}  // namespace
}  // namespace murk
