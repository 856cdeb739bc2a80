// Once a game has done something for a while, doing more of it allocates nothing.
#include "audio/mixer.hpp"
#include "frame/draw_list.hpp"
#include "game/combat/vitals.hpp"
#include "game/items/trade.hpp"
#include "game/progress/progress.hpp"
#include "game/world/world.hpp"
#include "render/each_renderer.hpp"
#include "steady/allocations.hpp"
#include "theatre/theatre.hpp"
#include "ui/inventory/screens.hpp"
#include "ui/options/screens.hpp"
#include "ui/save/screens.hpp"
#include "ui/story/screens.hpp"

namespace murk::test {
namespace {

/// The input for each tick of a routine that repeats.
using Routine = TickInput (*)(int tick);

constexpr int routine_ticks = 240;

TickInput holding(Action action, float turn = 0) {
    TickInput input{.look = {turn, 0}};
    input.hold(action);
    return input;
}

TickInput standing(int /*tick*/) {
    return {};
}

TickInput circling(int /*tick*/) {
    return holding(Action::Forward, 6);
}

const Content& built_hollowmere() {
    static const Content content{Pack::attached_to(build_folder() / "hollowmere").value()};
    return content;
}

/// All that the loop of a game in a window does, but for reading devices.
class Steady : public testing::Test {
protected:
    void visit(const std::string& level, const std::optional<Vec3>& feet = {}) {
        hollowmere_.emplace(built_hollowmere(), Start{level, feet});
        session = &*hollowmere_;
        // Past whatever is said on arrival.
        for (int i = 0; i < 600; ++i) tick(i % 2 == 0 ? holding(Action::Confirm) : TickInput{});
    }

    void arm(std::string_view weapon) {
        Inventory& inventory = session->game().progress().inventory;
        give_items(inventory, weapon);
        ASSERT_TRUE(equip_item(inventory, weapon));
    }

    void tick(const TickInput& input) {
        World& world = session->game().world();
        heal(world, world.player, 1000);
        const float health = session->game().status().health;
        session->tick(input);
        damage_taken += health - session->game().status().health;
    }

    /// In one round of the routine, after some in which buffers reach their sizes.
    int ticks_that_allocate(Routine routine, int rehearsals = 2) {
        int count = 0;
        for (int round = 0; round <= rehearsals; ++round) {
            count = 0;
            for (int i = 0; i < routine_ticks; ++i) {
                const std::size_t before = allocations();
                tick(routine(i));
                session->listen(sound_);
                const std::size_t excused = submit_sound();
                mixer_.mix(samples_);
                if (i % 6 == 0) {
                    session->draw(0.5f, frame);
                    draws_.plan(frame);
                }
                count += allocations() - excused > before ? 1 : 0;
            }
        }
        return count;
    }

    /// In the last tick.
    bool is_walking() {
        World& world = session->game().world();
        const Transform& place = world.registry.get<Transform>(world.player);
        return glm::distance(place.before.position, place.now.position) > 0.01f;
    }

    Session* session = nullptr;
    Frame frame;
    float damage_taken = 0;

private:
    /// Starting a sound allocates its voice. Gives how many allocations that took.
    std::size_t submit_sound() {
        const std::size_t before = allocations(), voices = mixer_.voice_count();
        mixer_.submit(sound_);
        const bool started = !sound_.one_shots.empty() || mixer_.voice_count() > voices;
        return started ? allocations() - before : 0;
    }

    std::optional<Session> hollowmere_;
    DrawList draws_;
    SoundFrame sound_;
    Mixer mixer_;
    std::array<float, 2 * mix_rate / ticks_a_second> samples_{};
};

TEST_F(Steady, RainAndSnowAllocateNothing) {
    visit("village");
    session->game().world().settings.weather = {.rain = 1, .snow = 1, .wind = 2};
    EXPECT_EQ(ticks_that_allocate(circling), 0);
}

TEST_F(Steady, TheCountSeesAnAllocation) {
    const std::size_t before = allocations();
    EXPECT_EQ(share(Texture{1, 1, 0, {7}})->texels[0], 7);
    EXPECT_GE(allocations(), before + 2);
}

TEST_F(Steady, WalkingInTheVillage) {
    visit("village", Vec3{-6, 0.2f, 8});
    EXPECT_EQ(ticks_that_allocate(circling), 0);
    EXPECT_TRUE(is_walking());
    EXPECT_FALSE(frame.quads.empty()) << "the HUD should be showing";
}

TEST_F(Steady, WalkingInARoom) {
    visit("hall", Vec3{0, 0, 2});
    const auto turning = [](int /*tick*/) {
        TickInput input = holding(Action::Forward);
        input.hold(Action::Left);
        return input;
    };
    // The hall shows its hints, one after another, for the first 25 s.
    EXPECT_EQ(ticks_that_allocate(turning, 4), 0);
    EXPECT_TRUE(is_walking());
    EXPECT_TRUE(frame.plate);
}

TEST_F(Steady, PlatesThatLoopAndPanWithTheirGlassAndMirrors) {
    const TestRenderer renderer{RendererChoice::Software};
    for (const char* level : {"hall", "dining_room"}) {
        visit(level);
        World& world = session->game().world();
        for (const Camera& camera : world.level->cameras) {
            world.scripted_camera = &camera;
            EXPECT_EQ(ticks_that_allocate(standing, 4), 0) << camera.name;
            renderer->draw(frame, {320, 240});
            const std::size_t before = allocations();
            renderer->draw(frame, {320, 240});
            EXPECT_EQ(allocations(), before) << camera.name;
        }
    }
}

TEST_F(Steady, Fighting) {
    visit("dungeon", Vec3{31, 0.2f, -34});
    arm("sword");
    damage_taken = 0;
    const auto swinging = [](int tick) {
        return tick % 60 == 0 ? holding(Action::Attack) : TickInput{};
    };
    // Only as an enemy's attack begins, which is a few times in a round at most.
    EXPECT_LE(ticks_that_allocate(swinging), 8);
    EXPECT_GT(damage_taken, 0) << "there was no fight";
    EXPECT_FALSE(frame.foremost.mesh.vertices.empty()) << "the sword should be showing";
}

TEST_F(Steady, TheTitleScreen) {
    Session title{built_hollowmere(), {}};
    session = &title;
    EXPECT_EQ(ticks_that_allocate(standing), 0);
    EXPECT_TRUE(title.interface().at_title());
}

TEST_F(Steady, AMenuThatIsOpen) {
    visit("dungeon");
    arm("sword");
    for (const Action key : {Action::Pause, Action::Inventory, Action::Map}) {
        tick(holding(key));
        EXPECT_EQ(ticks_that_allocate(standing, 1), 0) << action_names[static_cast<int>(key)];
        EXPECT_TRUE(session->interface().is_paused());
        tick(holding(Action::Cancel));
        tick({});
        ASSERT_FALSE(session->interface().is_paused());
    }
}

TEST_F(Steady, EveryOtherScreenInALanguageOfLongWords) {
    Troupe troupe;
    troupe.folder.write("items.toml", R"(
        [coins]
        name = "Coins of the old realm"
        [letter]
        name = "A letter from the steward"
        description = "It is sealed with black wax."
        note = "The first of two pages\n---\nThe second of two pages"
        price = 3)");
    troupe.folder.write("actors.toml", "[player]\nmoney = 'coins'\nslots = 6");
    troupe.folder.write("quests.toml", "[well]\nstages.ask = 'Ask after the steward.'");
    std::string table;
    for (const char* text : {"Back", "Reset", "Buy", "Chest", "Save", "Load", "Empty", "Auto",
                             "You died", "The End", "Press… {1}", "You have {1}", "Space"})
        table += std::string{"'"} + text + "' = '" + text + " and a great deal more'\n";
    troupe.folder.write("strings/long.toml", table);
    troupe.game_toml = "title = 'The House of Many Words'\nlanguage = 'long'";
    troupe.begin_with("murk.advance_quest('well', 'ask') murk.save()");
    session = &*troupe.session;
    Interface& interface = session->interface();

    const auto expect_steady = [&](std::unique_ptr<Screen> screen, Action key = Action::Run) {
        ASSERT_TRUE(screen);
        interface.open(std::move(screen));
        tick(holding(key));
        for (int i = 0; i < 60; ++i) tick({});
        session->draw(1, frame);
        const std::size_t before = allocations();
        tick({});
        session->draw(1, frame);
        EXPECT_EQ(allocations(), before) << interface.screen()->name();
    };
    for (const OptionPage& page : option_pages(troupe.content->info()))
        expect_steady(option_page_screen(interface, page));
    expect_steady(binding_screen(interface, Device::Keyboard));
    expect_steady(binding_screen(interface, Device::Pad), Action::Confirm);
    expect_steady(save_screen(interface));
    expect_steady(load_screen(interface), Action::Confirm);
    expect_steady(game_over_screen(interface));
    expect_steady(chest_screen(interface));
    expect_steady(trade_screen(interface, Wares{{"letter"}}));
    expect_steady(
        examine_screen(interface, session->game().progress().inventory.catalogue->get("letter")));
    expect_steady(note_screen(interface, "letter"));
    expect_steady(journal_screen(interface));
    expect_steady(dial_screen("12", "", [] {}));
    expect_steady(ending_screen(interface, ""));
}

TEST_F(Steady, AQuestionAndTheOfferToSkipACutscene) {
    Troupe troupe;
    troupe.begin_with(R"(murk.cutscene(function()
        murk.wait(8.5)
        murk.choose("Which way will you go now?", { "Down the long stair", "Back" }, "The steward")
    end))");
    session = &*troupe.session;
    EXPECT_EQ(ticks_that_allocate(circling, 1), 0);
    EXPECT_FALSE(frame.quads.empty()) << "the offer should be showing";
    EXPECT_EQ(ticks_that_allocate(standing, 1), 0);
    EXPECT_TRUE(session->interface().dialogue().is_asking());
}

TEST_F(Steady, TheFollowCameraAndOneOnATrack) {
    Troupe troupe;
    troupe.game_toml = "player.view = 'follow'";
    troupe.level.object("Wall").box({1, 0, -5}, {2, 3, 5});
    for (const char* view : {"follow", "track"}) {
        troupe.begin();
        session = &*troupe.session;
        EXPECT_EQ(ticks_that_allocate(circling), 0) << view;
        troupe.level.object("Rail").edge({-4, 2, 5}, {-4, 2, -5});
        troupe.level.object("Dolly").camera(50).property("track", "Rail");
        troupe.level.object("Zone").box({-20, 0, -20}, {20, 3, 20}).property("zone", "Dolly");
    }
}

TEST_F(Steady, ScriptsThatTickAndDraw) {
    Troupe troupe;
    troupe.puppet("guard").property("script", "guard");
    troupe.script("guard", R"(return {
        tick = function(self) self.yaw = self.yaw + 1 end,
    })");
    troupe.script("game", R"(return {
        tick = function() murk.flags.ticks = (murk.flags.ticks or 0) + 1 end,
        draw = function()
            murk.rect(4, 4, 40, 6, { colour = "#c02020" })
            murk.text(("The guard has waited %04d ticks"):format(murk.flags.ticks), 4, 14)
        end,
    })");
    troupe.begin();
    session = &*troupe.session;
    EXPECT_EQ(ticks_that_allocate(circling), 0);
    EXPECT_EQ(troupe.flag("ticks"), "721");
    EXPECT_GT(frame.quads.size(), 20);
}

TEST_F(Steady, RenderingWithOpenGl) {
    const TestRenderer renderer{RendererChoice::OpenGl};
    for (const char* level : {"village", "hall"}) {
        visit(level);
        session->draw(1, frame);
        for (int i = 0; i < 16; ++i) renderer->draw(frame, {16, 16});
        const std::size_t before = allocations();
        renderer->draw(frame, {16, 16});
        EXPECT_EQ(allocations(), before) << level;
    }
}

TEST_F(Steady, RenderingInSoftwareWhileTheViewAndTheTelevisionChange) {
    const TestRenderer renderer{RendererChoice::Software, {700, 500}};
    constexpr int frames_a_turn = 60;
    for (const char* level : {"village", "hall"}) {
        visit(level);
        std::size_t count = 0;
        for (int turn = 0; turn < 3; ++turn) {
            count = 0;
            for (int i = 0; i < frames_a_turn; ++i) {
                tick({.look = {360.0f / frames_a_turn, 0}});
                session->draw(1, frame);
                frame.look.composite = static_cast<Composite>(i % 3);
                frame.look.curvature = i < frames_a_turn / 2 ? 0 : 1;
                const std::size_t before = allocations();
                renderer->draw(frame, {700, 500});
                count += allocations() - before;
            }
        }
        EXPECT_EQ(count, 0) << level;
    }
}

}  // namespace
}  // namespace murk::test
