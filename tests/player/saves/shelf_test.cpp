#include <fcntl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "platform/files.hpp"
#include "player/saves/save_folder.hpp"
#include "player/saves/small_game.hpp"

namespace {

/// Flushes and renames until the one that fails. Negative for none.
int calls_until_failure = -1;

bool disk_fails() {
    if (calls_until_failure < 0) return false;
    if (calls_until_failure-- > 0) return false;
    errno = EIO;
    return true;
}

}  // namespace

// These take the place of the C library's, in this program.
extern "C" int fsync(int descriptor) {
    return disk_fails() ? -1 : static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return disk_fails() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

namespace murk::test {
namespace {

/// Whole only if its filling matches its number.
Datum numbered(int number, std::size_t size = 40) {
    Datum datum;
    make_child(datum, "number").value = 1.0 * number;
    make_child(datum, "filling").value = std::string(size, static_cast<char>('a' + number % 26));
    return datum;
}

class Shelf : public testing::Test {
protected:
    Shelf() {
        save(2, 7);
        save(1, 1);
        save(1, 2);
    }
    void save(int slot, int number) { saves_in(folder.path()).save(slot, numbered(number), {}); }
    /// As a new run of the game would find it; -1 if nothing loads.
    int found(int slot) {
        SaveSlots shelf = saves_in(folder.path());
        const Datum saved = shelf.load(slot).value_or(Datum{});
        fault = shelf.slot(slot).fault;
        int number = -1;
        Archive::reading(saved)("number", number);
        const std::string_view filling = text_in(child_of(saved, "filling"));
        EXPECT_EQ(filling.find_first_not_of(static_cast<char>('a' + number % 26)),
                  std::string::npos);
        return number;
    }

    ScratchFolder folder;
    SaveFault fault = SaveFault::None;
};

TEST_F(Shelf, AFailureAtEachStepInTurnIsToldAndLosesNothing) {
    // The one before and then the new one are each flushed, renamed and have their folder flushed.
    for (int step = 0; step < 6; ++step) {
        save(1, 2);
        SaveSlots shelf = saves_in(folder.path());
        calls_until_failure = step;
        EXPECT_THROW(shelf.save(1, numbered(3), {}), ContentError) << step;
        calls_until_failure = -1;
        EXPECT_THAT(shelf.failure, HasSubstr("Input/output error"));
        EXPECT_EQ(found(1), step < 5 ? 2 : 3);
        shelf.save(3, numbered(step), {});
        EXPECT_EQ(shelf.failure, "");
        EXPECT_EQ(found(3), step);
    }
    EXPECT_EQ(found(2), 7);
}

TEST_F(Shelf, AFullDiskOrAnUnusableFolderIsToldAndLosesNothing) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    for (const rlim_t room : {0, 50, 5000}) {
        const rlimit tight{room, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const std::string error =
            error_from([&] { saves_in(folder.path()).save(1, numbered(3, 100'000), {}); });
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(error, HasSubstr("cannot be written"));
        EXPECT_EQ(found(1), 2);
    }
    std::signal(SIGXFSZ, handler);
    EXPECT_THROW(saves_in(folder / "slot1.save/inside").save(1, numbered(3), {}), ContentError);
    EXPECT_THROW(saves_in({}).save(1, numbered(3), {}), ContentError);
}

TEST_F(Shelf, ASaveCutAtAnyLengthOrWithAnyByteFlippedGivesWayToTheOneBefore) {
    const std::string whole = read_text_file(folder / "slot1.save");
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string flipped = whole;
        flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
        for (const std::string& damaged : {whole.substr(0, at), flipped}) {
            folder.write("slot1.save", damaged);
            ASSERT_EQ(found(1), 1) << damaged;
            ASSERT_EQ(fault, SaveFault::Damaged);
        }
    }
    EXPECT_EQ(found(2), 7);
    // The damaged one is not kept in place of the good one.
    save(1, 3);
    folder.write("slot1.save", "");
    EXPECT_EQ(found(1), 1);
}

TEST_F(Shelf, ASaveFromANewerVersionIsKnownForWhatItIsAndKept) {
    const std::string newer = encode_save(numbered(9), save_version + 1);
    folder.write("slot1.save", newer);
    EXPECT_EQ(found(1), 1);
    EXPECT_EQ(fault, SaveFault::Newer);
    save(1, 3);
    EXPECT_EQ(read_text_file(folder / "slot1.previous.save"), newer);
}

TEST_F(Shelf, AProcessKilledWhileSavingLeavesAWholeSave) {
    Random random{24};
    int last = 2, interrupted = 0;
    for (int round = 0; round < 200; ++round) {
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            SaveSlots shelf = saves_in(folder.path());
            Problems{}.attempt([&] {
                for (int number = last + 1;; ++number) shelf.save(1, numbered(number, 5000), {});
            });
            _exit(1);
        }
        // Once it has begun to write, however slow the machine is.
        const std::string own = "." + std::to_string(child) + ".part";
        const auto is_writing = [&] {
            return std::filesystem::exists(folder / ("slot1.save" + own)) ||
                   std::filesystem::exists(folder / ("slot1.previous.save" + own));
        };
        int status = 0;
        while (!is_writing()) {
            ASSERT_EQ(waitpid(child, &status, WNOHANG), 0);
            usleep(20);
        }
        usleep(random.below(2) * random.below(2000));
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        interrupted += is_writing() ? 1 : 0;
        const int number = found(1);
        ASSERT_EQ(fault, SaveFault::None);
        ASSERT_GE(number, std::exchange(last, number));
    }
    EXPECT_GT(interrupted, 0);
    save(1, 1);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 3);
}

TEST_F(Shelf, TheNewestIsTheLastSaved) {
    EXPECT_EQ(saves_in(folder.path()).newest(), 1);
    save(autosave_slot, 3);
    EXPECT_EQ(saves_in(folder.path()).newest(), autosave_slot);
}

TEST_F(Shelf, EarlierAutosavesAreKeptAndEachPlaythroughsFurthestLongest) {
    SaveSlots shelf = saves_in(folder.path());
    const auto play_for = [&](const std::string& place, std::uint64_t saves) {
        SaveLabel label{place};
        for (label.ticks = 1; label.ticks <= saves; ++label.ticks)
            label = shelf.save(autosave_slot, numbered(1), label);
    };
    play_for("long", 20);
    play_for("short", 2);
    play_for("new", 9);
    std::string kept;
    for (const int slot : shelf.used_slots()) {
        const SaveLabel label = shelf.slot(slot).label.value();
        if (slot <= autosave_slot) kept += label.place + std::to_string(label.ticks) + " ";
    }
    EXPECT_EQ(kept, "new9 new8 new7 new6 new5 short2 long20 ");
}

TEST_F(Shelf, ACopyOfTheGameReplacesNoSaveThatItHasNotSeen) {
    SaveSlots ours = saves_in(folder.path()), theirs = saves_in(folder.path());
    SaveLabel our_label = ours.save(autosave_slot, numbered(1), {"ours", 500});
    ASSERT_TRUE(theirs.load(autosave_slot));
    theirs.save(3, numbered(8), {"theirs", 1, 0, our_label.playthrough});
    theirs.save(autosave_slot, numbered(8), {"theirs", 2, 0, our_label.playthrough});

    EXPECT_THROW(ours.save(3, numbered(9), {}), ContentError);
    EXPECT_THAT(ours.failure, HasSubstr("another copy"));
    EXPECT_EQ(found(3), 8);
    for (int i = 0; i < 12; ++i, ++our_label.ticks)
        our_label = ours.save(autosave_slot, numbered(9), our_label);
    EXPECT_TRUE(ours.newest([](const SaveLabel& label) { return label.ticks == 2; }));
}

TEST_F(Shelf, TwoCopiesSavingAtOnceNeverFail) {
    const auto saves_often = [&] {
        SaveSlots shelf = saves_in(folder.path());
        return Problems{}.attempt([&] {
            for (int i = 0; i < 60; ++i) shelf.save(autosave_slot, numbered(i, 5000), {});
        });
    };
    const pid_t child = fork();
    if (child == 0) _exit(saves_often() ? 0 : 1);
    EXPECT_TRUE(saves_often());
    int status = 1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(saves_in(folder.path()).slot(autosave_slot).label.value().serial, 3 + 2 * 60);
}

TEST_F(Shelf, OnlyItsOwnDraftsAreRemoved) {
    for (const char* name : {"slot1.save.123.part", "slot1.save.mine.part", "slot1.save.part"})
        folder.write(name, "");
    save(1, 3);
    EXPECT_FALSE(std::filesystem::exists(folder / "slot1.save.123.part"));
    EXPECT_TRUE(std::filesystem::exists(folder / "slot1.save.mine.part"));
    EXPECT_TRUE(std::filesystem::exists(folder / "slot1.save.part"));
}

TEST_F(Shelf, AHomeThatCannotBeWrittenToIsNamedAsTheCause) {
    using std::filesystem::perms;
    std::filesystem::permissions(folder.path(), perms{0555});
    // Root may write anywhere.
    const uid_t user = geteuid();
    ASSERT_EQ(seteuid(user == 0 ? 65534 : user), 0);
    const std::string error =
        error_from([&] { saves_in(folder / "murk/game").save(1, numbered(3), {}); });
    ASSERT_EQ(seteuid(user), 0);
    std::filesystem::permissions(folder.path(), perms::owner_all);
    EXPECT_THAT(error, HasSubstr("Permission denied"));
}

TEST_F(Shelf, AReplayBeginsWithTheSavesThatItsRecordingDid) {
    const char* usual = std::getenv("XDG_DATA_HOME");
    const std::string before = usual != nullptr ? usual : "";
    setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
    Troupe game;
    game.game_toml = "id = \"../../Up/\"\n";
    const Content content = game.bake();
    live_saves(content, {}, {}).save(1, numbered(4), {"then"});
    live_saves(content, {}, folder / "run.replay").save(1, numbered(5), {"later"});
    setenv("XDG_DATA_HOME", before.c_str(), 1);

    EXPECT_TRUE(std::filesystem::exists(folder / "murk/%2e%2e%2f%2e%2e%2fup%2f/slot1.save"));
    saves_of_recording(folder / "run.replay").save(1, numbered(6), {"replayed"});
    EXPECT_EQ(saves_of_recording(folder / "run.replay").slot(1).label.value().place, "then");
}

}  // namespace
}  // namespace murk::test
