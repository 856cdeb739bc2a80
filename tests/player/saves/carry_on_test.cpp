#include "player/saves/small_game.hpp"

namespace murk::test {
namespace {

/// Holds keys for a while, as a person would.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : random_{seed} {}

    TickInput next() {
        if (random_.below(12) != 0) return input_;
        input_ = {.look = {random_.between(-4, 4), random_.between(-0.3f, 0.3f)}};
        using enum Action;
        for (const Action action : {Forward, Forward, Forward, Forward, Left, Right, Run, Jump, Use,
                                    Use, Attack, Attack, Aim, Magic}) {
            if (random_.below(4) == 0) input_.hold(action);
        }
        return input_;
    }

private:
    Random random_;
    TickInput input_;
};

/// The path to the first value in which they differ.
std::string first_difference(const Datum& a, const Datum& b) {
    if (write_json(a) == write_json(b)) return "";
    for (const auto& [key, inner] : table_in(a)) {
        if (const std::string path = first_difference(inner, child_of(b, key)); !path.empty())
            return std::string{"/"}.append(key).append(path);
    }
    return ": " + write_json(a) + " against " + write_json(b);
}

class CarryingOn : public testing::TestWithParam<int>, protected SmallGame {};

TEST_P(CarryingOn, AGameLoadedAtRandomTicksMatchesOneThatWentOn) {
    if (GetParam() % 2 == 0) game_toml = "[player]\ncontrols = \"camera\"\n";
    begin();
    ASSERT_EQ(log(), "");
    Session loaded{*content, {.level = "main"}};
    RandomPlayer player{static_cast<std::uint64_t>(GetParam())};
    Random dice{99};
    int loads = 0;
    constexpr int ticks = 2400, ticks_a_visit = 600;
    for (int tick = 1; tick <= ticks; ++tick) {
        const TickInput input = player.next();
        for (Session* each : {&*session, &loaded}) {
            if (tick % ticks_a_visit == 0)
                each->game().travel(each->game().status().level == "main" ? "parlour" : "main", "");
            each->tick(input);
        }
        if (loaded.game().can_save && !loaded.interface().is_paused() && dice.below(30) == 0) {
            loaded.restore(through_a_file(loaded.snapshot()));
            ++loads;
        }
        ASSERT_EQ(loaded.game().state_hash(), session->game().state_hash())
            << "tick " << tick << " " << first_difference(session->snapshot(), loaded.snapshot());
    }
    EXPECT_EQ(first_difference(session->snapshot(), loaded.snapshot()), "");
    EXPECT_GT(loads, 30);
    EXPECT_FALSE(session->met_error());
    EXPECT_LT(session->game().status().health, 900) << "there was no fight";
}

INSTANTIATE_TEST_SUITE_P(Seeds, CarryingOn, testing::Range(1, 5));

class Hashing : public testing::Test, protected SmallGame {};

TEST_F(Hashing, NoticesWhatASaveHolds) {
    std::set<std::uint64_t> hashes;
    const std::vector<std::string> deeds{"",
                                         "murk.flags.a = 1",
                                         "math.random()",
                                         "murk.find('Door').locked = true",
                                         "murk.find('Elf'):play('wave')",
                                         "murk.find('Elf'):hold('hand.R', 'lantern')",
                                         "murk.find('Herb'):remove()",
                                         "murk.give('herb')",
                                         "murk.music('bell')"};
    for (const std::string& deed : deeds) {
        begin_with(deed);
        EXPECT_EQ(log(), "");
        const std::uint64_t hash = session->game().state_hash();
        hashes.insert(hash);
        session->restore(through_a_file(session->snapshot()));
        EXPECT_EQ(session->game().state_hash(), hash) << deed;
    }
    EXPECT_EQ(hashes.size(), deeds.size());
}

/// Puts something odd in place of about one value in sixty.
void scramble(Datum& datum, Random& random) {
    static const std::vector<Datum> oddities{
        {}, {true}, {-1.0}, {0.0}, {1e30}, {-1e9}, {std::string{"?"}}, {Datum::List{}}};
    if (random.below(60) == 0) {
        datum = oddities[random.below(static_cast<std::uint32_t>(oddities.size()))];
    } else if (auto* table = std::get_if<Datum::Table>(&datum.value)) {
        for (auto& [key, inner] : *table) scramble(inner, random);
    } else if (auto* list = std::get_if<Datum::List>(&datum.value)) {
        for (Datum& inner : *list) scramble(inner, random);
    }
}

class OddSaves : public testing::Test, protected SmallGame {};

TEST_F(OddSaves, WithWrongValuesStillPlay) {
    begin();
    play("1 jump\n60 forward\n1 magic\n200 attack");
    const Datum saved = session->snapshot();
    Random random{5};
    for (int trial = 0; trial < 60; ++trial) {
        Datum wrong = saved;
        scramble(wrong, random);
        session->restore(wrong);
        play("10 forward attack");
        const Vec3 at = feet();
        ASSERT_TRUE(std::isfinite(at.x + at.y + at.z)) << trial;
    }
    // A script may well stop at data that is wrong, but nothing else should complain.
    EXPECT_THAT(log(), testing::MatchesRegex("(scripts/[^\n]*\n)*"));
}

}  // namespace
}  // namespace murk::test
