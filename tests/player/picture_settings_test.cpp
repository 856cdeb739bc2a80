#include "player/frame_cap.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

TEST(FrameCap, KeepsItsRateOnAnyDisplayWithABrowsersRoundedTimes) {
    for (const double display : {59.94, 60.0, 75.0, 144.0}) {
        for (const int rate : {0, 1, 20, 24, 30, 50, 500}) {
            FrameCap cap;
            int drawn = 0;
            const auto turns = static_cast<int>(display * 20);
            const auto time = [&](int turn) { return std::floor(turn * 1000 / display) / 1000; };
            for (int i = 1; i <= turns; ++i)
                drawn += cap.is_due(time(i) - time(i - 1), rate) ? 1 : 0;
            const double wanted = rate == 0 ? display : std::min<double>(rate, display);
            EXPECT_LE(drawn, wanted * 20 + 2) << rate << " on " << display;
            EXPECT_GE(drawn, wanted * 20 * 0.98) << rate << " on " << display;
        }
    }
}

using WideGame = Theatre;

TEST_F(WideGame, KeepsItsHeightAndSquarePixels) {
    game_toml = "[look]\naspect = '16:9'\n";
    begin_with("murk.flags.edges = table.concat({murk.edges()}, ' ')");
    EXPECT_EQ(flag("edges"), "-53 373");
    Frame frame;
    session->draw(1, frame);
    EXPECT_EQ((IVec2{frame.look.width, frame.look.height}), (IVec2{426, 240}));
    EXPECT_NEAR(frame.view.projection[1][1], std::sqrt(3.0), 1e-5);
    EXPECT_NEAR(frame.view.projection[0][0] * 426, frame.view.projection[1][1] * 240, 1e-3);
    EXPECT_EQ(session->game().settings().window.width, 1280);
    const auto width_with = [&](const char* width, const char* height) {
        return content->info()
            .settings_for("", {{"window.width", width}, {"window.height", height}})
            .window.width;
    };
    EXPECT_EQ(width_with("1440", "1080"), 1920);
    EXPECT_EQ(width_with("1000", "1000"), 1000);
    game_toml = "[levels.main.look]\naspect = '16:9'\n";
    EXPECT_THAT(bake_error(), HasSubstr("is the same in every level"));
}

}  // namespace
}  // namespace murk::test
