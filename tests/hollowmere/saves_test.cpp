// Every save that the walkthrough makes, loaded from the disk by Continue in a new session.
#include "game/save/save_slots.hpp"
#include "hollowmere/built_game.hpp"
#include "player/replay.hpp"
#include "player/saves/save_folder.hpp"
#include "player/session.hpp"

namespace murk::test {
namespace {

struct Moment {
    TickInput input;
    bool played = false;  // the game ticked, and was not waiting under a screen
    std::uint64_t hash = 0;
};

struct Checkpoint {
    std::size_t moment = 0;  // in which it was written
    Path folder;             // the saves as they then were
    bool automatic = false;
    std::string level;
};

struct Playthrough {
    std::vector<Moment> moments;
    std::vector<Checkpoint> saves;
    std::string last_state;  // as a save would hold it, which unlike a hash has the scripts' data
};

Playthrough play_through(const Content& content, const Recording& recording,
                         const ScratchFolder& scratch) {
    SaveSlots shelf = saves_in(scratch / "saves");
    Session session{content, {}, {&shelf}};
    Playthrough run;
    std::uint64_t serial = 0;
    for (const InputRun& stretch : recording) {
        for (std::uint32_t i = 0; i < stretch.ticks; ++i) {
            const std::uint64_t ticks = session.game().ticks;
            session.tick(stretch.input);
            const Game& game = session.game();
            run.moments.push_back({stretch.input, game.ticks != ticks, game.state_hash()});
            const std::optional<int> slot = shelf.newest();
            if (!slot || shelf.slot(*slot).label->serial == serial) continue;
            serial = shelf.slot(*slot).label->serial;
            const Path copy = scratch / std::to_string(serial);
            std::filesystem::copy(scratch / "saves", copy);
            run.saves.push_back({run.moments.size() - 1, copy, *slot == autosave_slot,
                                 std::string{game.status().level}});
        }
    }
    EXPECT_TRUE(session.game().ended) << stale;
    run.last_state = encode_save(session.snapshot());
    return run;
}

void expect_to_carry_on(const Content& content, const Playthrough& run, const Checkpoint& save,
                        std::size_t end) {
    SCOPED_TRACE("from the save in " + save.level + " at tick " + std::to_string(save.moment + 1));
    SaveSlots shelf = saves_in(save.folder);
    Session session{content, {}, {&shelf}};
    TickInput confirm;
    confirm.hold(Action::Confirm);
    session.tick(confirm);
    ASSERT_EQ(session.game().state_hash(), run.moments[save.moment].hash);

    // The first run had the save screen to close, and the game does not hear the key that does it.
    std::size_t next = save.moment + 1;
    if (!save.automatic) {
        while (!run.moments.at(next++).played) {
        }
        session.tick({});
    }
    for (; next < end; ++next) {
        session.tick(run.moments[next].input);
        ASSERT_EQ(session.game().state_hash(), run.moments[next].hash) << "at tick " << next + 1;
    }
    EXPECT_FALSE(session.met_error());
    if (end == run.moments.size()) {
        EXPECT_TRUE(encode_save(session.snapshot()) == run.last_state);
    }
}

TEST(Hollowmere, EachSaveOfTheWalkthroughCarriesOnAsIfItHadNotBeenLoaded) {
    const Content content = built_content();
    const ScratchFolder scratch;
    const Playthrough run =
        play_through(content, read_recording(hollowmere / "replays/walkthrough.replay"), scratch);
    const auto autosaves = std::ranges::count_if(run.saves, &Checkpoint::automatic);
    ASSERT_GE(autosaves, 10);
    ASSERT_GE(std::ssize(run.saves) - autosaves, 5);

    // A save in the manor must give back the village, the dungeon and the arms left at the door.
    const auto longest = std::ranges::find(run.saves, "library", &Checkpoint::level);
    ASSERT_NE(longest, run.saves.end());
    for (auto save = run.saves.begin(); save != run.saves.end(); ++save) {
        const bool to_the_end = save == longest || save + 1 == run.saves.end();
        expect_to_carry_on(content, run, *save,
                           to_the_end ? run.moments.size() : (save + 1)->moment + 1);
    }
}

/// These are slot 1 as release 0.1.0 wrote it, at each of these steps of its own walkthrough.
class FirstReleaseSave : public testing::TestWithParam<const char*> {};

TEST_P(FirstReleaseSave, LoadsAndIsPlayedToTheCredits) {
    const ScratchFolder scratch;
    const Path saves = scratch / GetParam();
    std::filesystem::create_directory(saves);
    std::filesystem::copy_file(
        source_folder() / "tests/hollowmere/saves" / (GetParam() + std::string{".save"}),
        saves / "slot1.save");
    const Outcome outcome = run_program(build_folder() / "hollowmere-pilot",
                                        {"--from", saves.string(), built_game.string(),
                                         (hollowmere / "replays/walkthrough.route").string()});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, testing::HasSubstr("screen credits"));
}

INSTANTIATE_TEST_SUITE_P(Hollowmere, FirstReleaseSave,
                         testing::Values("shrine_candle", "hall_candle"));

}  // namespace
}  // namespace murk::test
