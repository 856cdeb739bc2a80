// Pellets, aiming up and down, and the firing hook.
#include "game/combat/arena.hpp"
#include "game/things/survival.hpp"

namespace murk::test {
namespace {

using Pellets = Arena;

TEST_F(Pellets, FillTheirConeEvenlyAndTheSameWayEachTime) {
    arm("damage = 1\npellets = 32\nspread = 20\neffect = 'fire'\nrecovery = 0\nautomatic = true\n");
    use_fixed_camera();
    const auto headings = [&] {
        fight();
        play("8 aim attack");
        std::vector<Vec3> all;
        for (const ActiveProjectile& shot : world().combat.projectiles)
            all.push_back(glm::normalize(shot.velocity));
        return all;
    };
    const std::vector<Vec3> first = headings();
    ASSERT_EQ(first.size(), 256);
    int inner = 0, left = 0;
    for (const Vec3& heading : first) {
        const double off = glm::degrees(std::acos(-double{heading.z}));
        EXPECT_LE(off, 10.01);
        inner += off < 5 ? 1 : 0;
        left += heading.x < 0 ? 1 : 0;
    }
    // Half the angle holds a quarter of the area. Each margin is three standard deviations.
    EXPECT_NEAR(inner, 64, 21);
    EXPECT_NEAR(left, 128, 24);
    EXPECT_EQ(headings(), first);
}

TEST_F(Pellets, SpendOneRoundAndLandAsOneBlowThatWeakensWithDistance) {
    arm("damage = 5\npellets = 8\nspread = 20\nammo = 'shells'\n", "items.shells = 3\n");
    dummy("Near", {0, 0, -1.2f});
    dummy("Far", {0, 0, 9});
    fight();
    vitals("Near").poise = 30;
    play("1 attack\n2");
    EXPECT_EQ(wounds("Near"), 40);
    EXPECT_GT(vitals("Near").stagger, 0);
    EXPECT_EQ(count_of(game->progress().inventory, "shells"), 2);
    play("40\n1 look=180,0\n1 attack\n2");
    EXPECT_LT(wounds("Far"), 25);
}

class Aiming : public Survival {
protected:
    Aiming() {
        use_fixed_camera();
        folder.write("actors.toml",
                     "[player]\nitems.gun = 1\nitems.shells = 9\nequipped = ['gun']\n");
        script("game", R"(return {
            fire = function(weapon) murk.flags.fired = weapon .. " " .. murk.player().aim end,
            blow = function(blow) murk.flags.hit, murk.flags.height = blow.target.name, blow.height end })");
    }
    void arm(const std::string& keys) {
        folder.write("items.toml", "[shells]\n[gun]\ndamage = 1\nammo = 'shells'\n" + keys);
    }
    void target(const std::string& name, Vec3 at, float height) {
        put(name, "prop", at).box({-0.2f, 0, -0.2f}, {0.2f, height, 0.2f}).property("health", 99);
    }
    /// Returns what a shot hits while `keys` are held.
    std::string shoot(const std::string& keys) {
        session->game().flags.erase("hit");
        play("2 aim\n5 aim " + keys + "\n1 aim attack " + keys + "\n30 aim " + keys);
        return flag("hit");
    }
};

TEST_F(Aiming, UpAndDownChooseWhatIsHighAndLow) {
    arm("");
    target("Standing", {0.45f, 0, -2.5f}, 1.8f);
    target("Lamp", {0, 3, -4}, 0.3f);
    target("Rat", {0, 0, -5}, 0.3f);
    begin();
    EXPECT_EQ(shoot(""), "Standing");
    EXPECT_EQ(shoot("forward"), "Lamp");
    EXPECT_EQ(hero_clip(), "aim_up");
    EXPECT_EQ(flag("fired"), "gun high");
    EXPECT_EQ(shoot("back"), "Rat");
    EXPECT_EQ(hero_clip(), "aim_down");
    const std::uint64_t hash = session->game().state_hash();
    save_and_load();
    EXPECT_EQ(session->game().state_hash(), hash);
    EXPECT_EQ(world().weapon_state.aim_height, -1);
    EXPECT_LT(glm::length(feet()), 0.01f);
}

TEST_F(Aiming, UpAndDownMeetTheHeadAndLegsOfOneWhoStands) {
    arm("");
    target("Standing", {0, 0, -3}, 1.8f);
    begin();
    for (const auto& [keys, share] : {std::pair{"forward", 0.92}, {"", 0.65}, {"back", 0.2}}) {
        EXPECT_EQ(shoot(keys), "Standing");
        EXPECT_NEAR(std::stod(flag("height")), share, 0.03) << keys;
    }
}

TEST_F(Aiming, OnlyAimHelpLowersALevelShot) {
    target("Rat", {0, 0, -3}, 0.3f);
    arm("");
    begin();
    EXPECT_EQ(shoot(""), "Rat");
    EXPECT_EQ(shoot("forward"), "nil");
    arm("aim_help = false\n");
    begin();
    EXPECT_EQ(shoot(""), "nil");
    EXPECT_EQ(shoot("back"), "Rat");
}

TEST_F(Aiming, AKeyStillDownFromWalkingDoesNotRaiseTheAim) {
    arm("");
    begin();
    play("10 forward\n5 forward aim\n1 forward aim attack\n2");
    EXPECT_EQ(flag("fired"), "gun level");
}

}  // namespace
}  // namespace murk::test
