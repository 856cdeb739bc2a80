#include "ui/widgets/dialogue.hpp"

#include "playground/playground.hpp"

namespace murk::test {
namespace {

class DialogueBox : public testing::Test, protected GameFolder {
protected:
    void begin(const InterfaceSettings& settings = {}) {
        level.object("Floor").floor({-1, -1}, {1, 1});
        dialogue.emplace(theme.emplace(content.emplace(bake()), settings));
    }
    void play(std::string_view lines) {
        for_each_tick(lines, [&](const TickInput& now) {
            input_ = {now, input_.now};
            dialogue->tick(input_, sounds_);
        });
    }
    [[nodiscard]] std::vector<Quad> drawn() const {
        std::vector<Quad> quads;
        dialogue->draw(quads);
        return quads;
    }
    /// In the plain text colour, which white glyphs show at half the value.
    [[nodiscard]] std::ptrdiff_t letters() const {
        std::vector<Quad> sample;
        draw_text(sample, "x", {}, theme->text());
        return std::ranges::count(drawn(), sample.back().colour, &Quad::colour);
    }

    std::optional<Content> content;
    std::optional<Theme> theme;
    std::optional<Dialogue> dialogue;

private:
    Input input_;
    std::vector<SoundCue> sounds_;
};

TEST_F(DialogueBox, TypesAtItsSpeedAndAPressShowsTheRestBeforeItCloses) {
    begin({.text_speed = 30});
    dialogue->open("abcdéfghijklmnopqrst");
    play("20");
    EXPECT_EQ(letters(), 10);
    play("5 confirm");
    EXPECT_EQ(letters(), 20);
    play("1\n1 click");
    EXPECT_FALSE(dialogue->is_open());
    EXPECT_EQ(dialogue->answer(), std::nullopt);
}

TEST_F(DialogueBox, LongTextComesInPagesThatLoseNothing) {
    begin({.text_speed = 0});
    std::string text;
    for (int i = 0; i < 100; ++i) text += "word ";
    dialogue->open(text);
    std::ptrdiff_t seen = 0;
    int pages = 0;
    for (; dialogue->is_open() && pages < 100; ++pages) {
        seen += letters();
        play("1 use\n1");
    }
    EXPECT_FALSE(dialogue->is_open());
    EXPECT_EQ(seen, 400);
    EXPECT_GT(pages, 2);
}

TEST_F(DialogueBox, ChoicesAnswerToKeysStickAndMouse) {
    begin({.text_speed = 0});
    const auto answer_to = [&](std::string_view inputs) {
        dialogue->open("Well?", "Elf", {"Yes", "No", "Perhaps"});
        play("1\n" + std::string{inputs});
        return dialogue->answer();
    };
    EXPECT_EQ(answer_to("1 confirm"), 0);
    EXPECT_EQ(answer_to("30 back\n1 confirm"), 1);
    EXPECT_EQ(answer_to("30 move=0,0.9\n1 use"), 2);
    EXPECT_EQ(answer_to("1 click pointer=280,169"), 1);
    EXPECT_EQ(answer_to("1 click pointer=20,20"), std::nullopt);
}

TEST_F(DialogueBox, ManyChoicesScrollAndStayOnScreen) {
    begin({.text_speed = 0});
    dialogue->open("Which?", "",
                   std::vector<std::string>(
                       40, "One of very many things that a maker might offer the player"));
    for (int i = 0; i < 39; ++i) {
        play("1 back\n1");
        ASSERT_GT(letters(), 0);
        for (const Quad& quad : drawn()) {
            const auto [x, y, width, height] = quad.place;
            ASSERT_TRUE(whole_interface.contains({x, y}));
            ASSERT_TRUE(whole_interface.contains({x + width - 1, y + height - 1}));
        }
    }
    play("1 confirm");
    EXPECT_EQ(dialogue->answer(), 39);
}

TEST_F(DialogueBox, AGamesPanelPictureCoversThePanelOnceWithItsCornersInPlace) {
    folder.write("pictures/frame.png",
                 text_of(png_bytes(12, 9, std::vector<Rgba8>(108, {200, 0, 0}))));
    begin({.panel = "frame"});
    std::vector<Quad> quads;
    theme->draw_panel(quads, {10, 20, 31, 17});
    for (int i = 0; i < 50 * 50; ++i) {
        const IVec2 pixel{i % 50, i / 50};
        ASSERT_EQ(std::ranges::count_if(
                      quads, [&](const Quad& quad) { return quad.place.contains(pixel); }),
                  (Rect{10, 20, 31, 17}.contains(pixel)));
    }
    EXPECT_EQ(quads.front().source, (Rect{0, 0, 4, 3}));
    EXPECT_EQ(quads.back().source, (Rect{8, 6, 4, 3}));
}

}  // namespace
}  // namespace murk::test
