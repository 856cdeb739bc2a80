#include "player/png.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class OwnEffect : public Theatre {
protected:
    /// Nothing else in these levels moves. Each four are a particle's.
    const std::vector<Vertex>& corners() {
        session->draw(1, frame);
        return frame.moving.mesh.vertices;
    }

    static Vec3 middle(const Vertex* quad) { return (quad[0].position + quad[2].position) / 2.0f; }

    void puff(const std::string& keys) {
        folder.write("particles.toml", "[puff]\nfade_in = 0\nfade_out = 0\nglow = true\n" + keys);
        begin_with("murk.particles('Puff', murk.vec(0, 2, -8))");
    }

    Frame frame;
};

TEST_F(OwnEffect, ABurstFliesInItsConeAndFalls) {
    puff("burst = 200\nspeed = 3\nspread = 60\ngravity = 4\nlife = 2\nsize = 0.5\n");
    play("29");  // The picture is then half a second on.
    const std::vector<Vertex>& all = corners();
    ASSERT_EQ(all.size(), 4 * 200);
    double mean_cosine = 0;
    for (std::size_t i = 0; i < all.size(); i += 4) {
        const Vec3 flown = middle(&all[i]) - Vec3{0, 2 - 4 * 0.25f / 2, -8};
        EXPECT_NEAR(glm::length(flown), 1.5, 1e-3);
        EXPECT_GT(flown.y / 1.5, 0.499);
        EXPECT_NEAR(glm::distance(all[i].position, all[i + 1].position), 0.5, 1e-4);
        mean_cosine += flown.y / 1.5 / 200;
    }
    EXPECT_NEAR(mean_cosine, 0.75, 0.03);  // as on any even cap of a sphere
    play("130");
    EXPECT_THAT(corners(), testing::IsEmpty());
}

TEST_F(OwnEffect, ColourSizeAndFlipBookFollowItsAge) {
    write_png(folder / "pictures/strip.png", {16, 16, std::vector<Rgba8>(256, {255, 255, 255})});
    puff(
        "burst = 1\nspeed = 0\nsize = [1, 2]\ncolour = ['#ff0000', '#0000ff']\n"
        "picture = 'strip'\nframes = 4\nrows = 2\nblend = 'average'\n");
    for (int moment = 0; moment < 4; ++moment) {
        play("10");
        const std::vector<Vertex>& quad = corners();
        ASSERT_EQ(quad.size(), 4);
        const float width = glm::distance(quad[0].position, quad[1].position), age = width - 1;
        EXPECT_NEAR(glm::distance(quad[1].position, quad[2].position), 2 * width, 1e-3);
        EXPECT_NEAR(quad[0].colour.r, 128 * (1 - age), 1);
        EXPECT_NEAR(quad[0].colour.b, 128 * age, 1);
        const int shown = static_cast<int>(age * 8);
        EXPECT_EQ(quad[3].uv, (Vec2{IVec2{shown % 4, shown / 4}} / Vec2{4, 2}));
        EXPECT_EQ(frame.moving.materials.at(0)->blend, Blend::Average);
    }
}

TEST_F(OwnEffect, AnEmitterKeepsItsRateAndAimsAlongItsOwnUp) {
    level.object("Pipe")
        .at({0, 2, -8})
        .scaled(Vec3{1e-3f})
        .rotated(portable::angle_axis(glm::radians(90.0f), Vec3{0, 0, 1}))
        .property("entity", "emitter")
        .property("effect", "drip");
    folder.write("particles.toml",
                 "[drip]\nrate = 1\nlife = 0.25\nspread = 0\nfade_in = 0\nfade_out = 0\n");
    begin();
    int shown = 0;
    for (int moment = 0; moment < 200; ++moment) {
        play("2");
        if (corners().empty()) continue;
        ++shown;
        EXPECT_NEAR(middle(corners().data()).y, 2, 0.01);
    }
    EXPECT_NEAR(shown, 50, 10);
}

TEST_F(OwnEffect, ServesAsBloodAndAsAShotAndMayReplaceABuiltInOne) {
    puppet("Doll", 30);
    folder.write("particles.toml",
                 "[straw]\nburst = 7\n[sparks]\nburst = 3\nfade_in = 0\nglow = true\n");
    begin_with(R"(murk.particles('sparks', murk.vec(0, 2, -8))
        murk.find('Doll'):set_health(9, {blood = 'straw'})
        murk.shoot(murk.vec(9, 9, 9), murk.vec(9, 99, 9), {effect = 'straw'}))");
    play("2");
    corners();
    EXPECT_EQ(std::ranges::count(frame.moving.mesh.batches, 3 * 6, &Batch::index_count), 1);
    save_and_load();
    EXPECT_EQ(vitals_of(world(), world().find("Doll"))->blood, "straw");
    EXPECT_EQ(world().combat.projectiles.at(0).effect, "straw");
}

TEST_F(OwnEffect, MistakesAreNamedWithTheirLineAndFix) {
    for (const auto& [line, fix] : std::vector<std::pair<std::string, std::string>>{
             {"sped = 1", "did you mean 'speed'?"},
             {"size = [1, 2, 3]", "one or two numbers from 0 to 50"},
             {"colour = 'red'", "a colour such as"},
             {"colour = ['#000', '#111', '#222', '#333']", "at most three"},
             {"picture = 'smoke'", "nothing in pictures/ is called 'smoke'"},
             {"frames = 4", "needs a 'picture'"},
             {"rate = 2000", "over 1000 particles"}}) {
        folder.write("particles.toml", "[steam]\n" + line + "\n");
        EXPECT_THAT(bake_error(), AllOf(HasSubstr("particles.toml:2"), HasSubstr(fix)));
    }
    folder.write("particles.toml", "[steam]\n");
    begin_with("murk.particles('stean', murk.vec(0, 0, 0))");
    EXPECT_THAT(log(), HasSubstr("did you mean 'steam'?"));
    level.object("Pipe").property("entity", "emitter").property("effect", "stean");
    EXPECT_THAT(bake_error(), AllOf(HasSubstr("Pipe"), HasSubstr("did you mean 'steam'?")));
}

}  // namespace
}  // namespace murk::test
