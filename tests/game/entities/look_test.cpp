#include "game/entities/stage.hpp"
#include "game/figure/figure.hpp"

namespace murk::test {
namespace {

class Looks : public Stage {
protected:
    Looks() {
        game_toml = "[bake]\nambient = \"#101010\"\n";
        GltfBuilder model;
        model.object("Body").box({-0.3f, 0, -0.3f}, {0.3f, 1.8f, 0.3f});
        model.object("Hand").parent("Body").at({0.5f, 1, 0});
        model.clip("idle", {{"Hand", "translation", {0, 2}, {0.5f, 1, 0, 0.5f, 3, 0}}});
        model.write(folder / "models/elf.glb");
    }

    /// The moving vertices whose material passes the test.
    std::vector<Vertex> drawn(const std::function<bool(const Material&)>& wanted) {
        const Frame& frame = picture();
        const Mesh& mesh = frame.moving.mesh;
        std::vector<Vertex> vertices;
        for (const Batch& batch : mesh.batches) {
            if (!wanted(*frame.moving.materials[batch.material])) continue;
            for (const std::uint32_t index :
                 std::span{mesh.indices}.subspan(batch.first_index, batch.index_count))
                vertices.push_back(mesh.vertices[index]);
        }
        return vertices;
    }

    Aabb bounds_of(const std::function<bool(const Material&)>& wanted) {
        Aabb box;
        for (const Vertex& vertex : drawn(wanted)) box.add(vertex.position);
        return box;
    }

    Vec3 colour_facing(Vec3 way) {
        for (const Vertex& vertex :
             drawn([](const Material& m) { return m.blend == Blend::Opaque; })) {
            if (glm::dot(Vec3{vertex.normal}, way) > 120) return to_vec3(vertex.colour);
        }
        throw std::runtime_error{"nothing faces that way"};
    }
};

TEST_F(Looks, AnActorIsLitOnTheSideOfALampUnlessAWallIsBetween) {
    place("npc", "Elf", {0, 0, -5}).property("model", "elf");
    level.object("Lamp").at({3, 1, -5}).light("point", 3000, {1, 0, 0});
    begin_lit();
    const Vec3 towards = colour_facing({1, 0, 0}), away = colour_facing({-1, 0, 0});
    EXPECT_GT(towards.r, 3 * away.r);
    EXPECT_NEAR(towards.g, away.g, 1);
    level.object("Wall").box({1.4f, 0, -8}, {1.5f, 4, -2});
    begin_lit();
    EXPECT_NEAR(colour_facing({1, 0, 0}).r, away.r, 1);
}

TEST_F(Looks, AnActorsShadowLiesOnTheGroundBeneathIt) {
    level.object("Dais").box({0, 0, -7}, {4, 0.5f, -3});
    place("npc", "Elf", {2, 2, -5}).property("model", "elf");
    begin();
    for (int look = 0; look < 2; ++look) {
        const Aabb shadow = bounds_of([](const Material& m) { return m.blend == Blend::Subtract; });
        EXPECT_LT(glm::distance(shadow.centre(), {2, 0.5f, -5}), 0.03);
        EXPECT_NEAR(shadow.size().x, 1, 0.3);
        play("60");
    }
}

TEST_F(Looks, AHeldModelFollowsItsBone) {
    GltfBuilder lantern;
    lantern.material("Glass").double_sided();
    lantern.object("Lantern").material("Glass").box(Vec3{-0.1f}, Vec3{0.1f});
    lantern.write(folder / "models/lantern.glb");
    place("prop", "Elf", {0, 0, -6}).rotated(look_rotation(90)).property("model", "elf");
    begin();
    the<Figure>("Elf").held.push_back({"Hand", content->get<Model>("lantern")});
    for (const float height : {1.5f, 2.0f}) {
        play("30");
        const Aabb held = bounds_of([](const Material& m) { return m.double_sided; });
        EXPECT_LT(glm::distance(held.centre(), {0, height, -6.5f}), 0.001);
    }
}

TEST_F(Looks, ALiftIsRelitAsItNearsALamp) {
    place("lift", "Lift", {0, 0.2f, -6}).box({-1, -0.2f, -1}, {1, 0, 1}).property("rise", 3);
    level.object("Lamp").at({0, 5, -6}).light("point", 1000);
    begin_lit();
    const float below = colour_facing(up).r;
    play("330");
    EXPECT_GT(colour_facing(up).r, 1.8f * below);
}

TEST_F(Looks, AFlickeringLampWaversAboutItsBakedStrength) {
    level.object("Torch").at({0, 2, -4}).light("point", 2000).property("flicker", 0.4);
    level.object("Lamp").at({2, 2, -4}).light("point", 2000);
    begin_lit();
    Aabb range;
    float sum = 0;
    play("1200", [&] {
        const Frame& frame = picture();
        ASSERT_EQ(frame.lights.size(), 1);
        range.add(frame.lights[0].colour);
        sum += frame.lights[0].colour.r;
    });
    EXPECT_GT(range.max.r, 0.02);
    EXPECT_LT(range.min.r, -0.02);
    EXPECT_LT(std::abs(sum / 1200), range.max.r / 5);
}

}  // namespace
}  // namespace murk::test
