// The two renderers are written apart, so each is a check on the other.
#include "bake/bake_game.hpp"
#include "core/format.hpp"
#include "core/random.hpp"
#include "game/camera/camera.hpp"
#include "game/world/world.hpp"
#include "hollowmere/built_game.hpp"
#include "player/png.hpp"
#include "player/replay.hpp"
#include "player/session.hpp"
#include "render/each_renderer.hpp"

namespace murk::test {
namespace {

class BothRenderers : public testing::Test {
protected:
    /// Every picture is held to the bound, and not only their mean. Those that miss it are saved.
    void compare(const std::string& name) {
        const Picture gl = opengl_->capture(frame, Stage::Scene, {});
        const Picture software = software_->capture(frame, Stage::Scene, {});
        const double alike = share_alike(gl, software, five_bit_step);
        ++pictures;
        sum_ += alike;
        least_ = std::min(least_, alike);
        if (alike >= 0.97) return;
        const Path folder = build_folder() / "disagreements";
        write_png(folder / (name + "-opengl.png"), gl);
        write_png(folder / (name + "-software.png"), software);
        ADD_FAILURE() << "only " << alike << " of " << name << " is alike; see " << folder;
    }

    void TearDown() override {
        if (pictures == 0) return;
        std::puts(format_text("{} pictures: {:.2f}% alike, and {:.2f}% in the worst", pictures,
                              100 * sum_ / pictures, 100 * least_)
                      .c_str());
    }

    Frame frame;
    int pictures = 0;

private:
    TestRenderer opengl_{RendererChoice::OpenGl};
    TestRenderer software_{RendererChoice::Software};
    double sum_ = 0, least_ = 1;
};

TEST_F(BothRenderers, AgreeOverTheWalkthrough) {
    const Content content = built_content();
    Session session{content, {}};
    int tick = 0;
    for (const InputRun& stretch : read_recording(hollowmere / "replays/walkthrough.replay")) {
        for (const Assignment& option : stretch.options) session.interface().prefer(option);
        for (std::uint32_t i = 0; i < stretch.ticks; ++i) {
            session.tick(stretch.input);
            if (++tick % 150 != 0) continue;
            session.draw(1, frame);
            compare(format_text("tick-{}", tick));
        }
    }
    EXPECT_GT(pictures, 100);
}

TEST_F(BothRenderers, AgreeInOtherPeoplesLevels) {
    SKIP_WITHOUT_CORPUS();
    for (const char* file : {"level_dive/level.glb", "level_zdm2/zdm2.glb"}) {
        Problems problems;
        const Path path = corpus_folder() / "gltf" / file;
        const Content content{Pack{write_pack(bake_game({.path = path}, problems).entries), file}};
        Game game{content, {}};
        World& world = game.world();
        const Aabb& bounds = world.level->bounds;
        Random random{1};
        std::size_t still = 0;
        for (int view = 0; view < 30; ++view) {
            const Vec3 share{random.between(0.2f, 0.8f), random.between(0.2f, 0.8f),
                             random.between(0.2f, 0.8f)};
            const Vec2 look{random.between(0, 360), random.between(-60, 30)};
            world.scripted_view = {
                {bounds.min + bounds.size() * share, look_rotation(look.x, look.y)},
                perspective(60)};
            cut_camera(world);
            stream_chunks(world);
            FrameBuilder{}.build(game, 1, frame);
            still += frame.still.size();
            compare(format_text("{}-{}", path.stem().string(), view));
        }
        EXPECT_GT(still, 30) << "the level should be in view";
    }
}

}  // namespace
}  // namespace murk::test
