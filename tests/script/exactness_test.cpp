#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

/// Everything that plain Lua would do differently from one process to the next.
std::string digest_of_a_fickle_game() {
    Troupe troupe;
    troupe.script("game", R"(return { tick = function()
        local bag, list, seen = {}, {}, {}
        for i = 1, 20 do
            bag["key" .. math.random(1000)], bag[{}], bag[function() return i end] = i, i, i
            bag[murk.spawn("marker", murk.vec(math.random(), 0, 0))], bag[murk.vec(i, 0, 0)] = i, i
        end
        bag[print], bag[type], bag[math.sin] = 1, 2, 3
        for key, value in pairs(bag) do seen[#seen + 1] = ("%s=%s"):format(key, value) end
        for _, value in next, bag do seen[#seen + 1] = value end
        for i = 1, 1000 do list[i] = { rank = i % 500 == 0 and 1 or i // 400, i } end
        table.sort(list, function(a, b) return a.rank > b.rank end)
        for _, item in ipairs(list) do seen[#seen + 1] = item[1] end
        murk.flags[murk.time()] = table.concat(seen)
    end })");
    troupe.begin();
    troupe.play("10");
    return troupe.log() + "hash " + std::to_string(troupe.session->game().state_hash());
}

TEST(Exactness, AnotherProcessReachesTheSameState) {
    // This style starts the program afresh, with new addresses and a new string hash seed.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const std::string here = digest_of_a_fickle_game();
    ASSERT_THAT(here, StartsWith("hash "));
    const auto report = [&] {
        std::fputs(here.c_str(), stderr);
        std::_Exit(0);
    };
    EXPECT_EXIT(report(), testing::ExitedWithCode(0), testing::Eq(here));
}

using Library = Theatre;

TEST_F(Library, KeysComeInTheStatedOrder) {
    begin_with(R"(
        local old, new = {}, {}
        local t = { [new] = 9, [old] = 8, [true] = 7, [false] = 6, b = 5, a = 4, [2.5] = 3, 2, [-1] = 1 }
        local seen = ""
        for _, value in pairs(t) do seen = seen .. value t.b = nil end
        t.b = 5
        for key, value in next, t do seen = seen .. value t[key] = nil end
        print(seen, next(t)))");
    EXPECT_EQ(log(), "12346789123456789\tnil\n");
}

TEST_F(Library, RandomNumbersAreEvenAndPartOfTheState) {
    begin_with("");
    const std::uint64_t untouched = session->game().state_hash();
    begin_with(R"(
        local counts, sum = {}, 0
        for _ = 1, 6000 do
            local roll = math.random(-2, 3)
            counts[roll], sum = (counts[roll] or 0) + 1, sum + math.random()
        end
        for roll = -2, 3 do assert(math.abs(counts[roll] - 1000) < 120) end
        assert(math.abs(sum - 3000) < 100 and math.random(1) == 1)
        math.random(math.mininteger, math.maxinteger))");
    EXPECT_EQ(log(), "");
    EXPECT_NE(session->game().state_hash(), untouched);
}

TEST_F(Library, SortIsStableAndSurvivesNonsense) {
    begin_with(R"(
        local list = {}
        for i = 1, 333 do list[i] = { rank = math.random(5), at = i } end
        table.sort(list, function(a, b) return a.rank < b.rank end)
        for i = 2, #list do
            local a, b = list[i - 1], list[i]
            assert(a.rank < b.rank or a.rank == b.rank and a.at < b.at)
        end
        table.sort(list, function() return true end)
        print(#list))");
    EXPECT_EQ(log(), "333\n");
}

}  // namespace
}  // namespace murk::test
