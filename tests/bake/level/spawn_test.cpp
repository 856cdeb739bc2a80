#include "bake/level/scenes.hpp"
#include "collide/collision_mesh.hpp"
#include "import/scene_file.hpp"

namespace murk::test {
namespace {

struct LevelSpawn : LevelTest {
    Placement spawn() {
        context.light = false;
        bake();
        return entity(automatic_spawn_name).placement;
    }
};

TEST_F(LevelSpawn, IsInTheMiddleOfAQuadWhicheverWayItFaces) {
    add("Quad", {floor_square({5, 2, 5}, 6)});
    EXPECT_LT(glm::distance(spawn().position, Vec3{5, 2, 5}), 0.01f);
    scene.nodes[0].world = moved({}, {1, -1, 1});
    EXPECT_LT(glm::distance(spawn().position, Vec3{5, -2, 5}), 0.01f);
}

TEST_F(LevelSpawn, IsOnTopOfACubeUnlessThatIsARoom) {
    scene.materials[0].double_sided = true;
    add("Cube", box(Vec3{-1}, Vec3{1}));
    EXPECT_NEAR(spawn().position.y, 1, 1e-4);
    scene.nodes[0].world = moved({}, {5, 2, 5});
    EXPECT_NEAR(spawn().position.y, -2, 1e-4);
}

TEST_F(LevelSpawn, IsInsideAHallAndFacesAlongIt) {
    add("Inside", room({0, 0, 0}, {30, 3, 4}));
    add("Outside", box({-1, -1, -1}, {31, 4, 5}));
    const Placement start = spawn();
    EXPECT_NEAR(start.position.y, 0, 1e-4);
    EXPECT_NEAR(start.position.z, 2, 1);
    EXPECT_GT(std::abs((start.rotation * Vec3{0, 0, -1}).x), 0.99f);
}

TEST_F(LevelSpawn, IsNeitherInNorOnABlockThatStandsOnTheGround) {
    scene.materials[0].double_sided = true;
    add("Ground", {floor_square({}, 24)});
    add("Block", box({-5, 0, -5}, {5, 4, 5}));
    const Vec3 feet = spawn().position;
    EXPECT_NEAR(feet.y, 0, 1e-4);
    EXPECT_GT(std::max(std::abs(feet.x), std::abs(feet.z)), 6);
}

TEST_F(LevelSpawn, IsWithinTheWallsOfThirdPartyLevels) {
    SKIP_WITHOUT_CORPUS();
    for (const char* file : {"level_zdm2/zdm2.glb", "level_dive/level.glb"}) {
        scene = read_scene(corpus_folder() / "gltf" / file, problems);
        const Placement start = spawn();
        EXPECT_EQ(messages(), "");
        const CollisionMesh mesh{solid()};
        const Vec3 eye = start.position + up * 1.6f;
        EXPECT_NEAR(mesh.cast_ray({eye, -up}).value_or(MeshHit{}).distance, 1.6f, 0.01f) << file;
        EXPECT_FALSE(mesh.blocks({eye, start.rotation * Vec3{0, 0, -1}, 10})) << file;
        for (int yaw = 5; yaw < 360; yaw += 30) {
            const MeshHit wall =
                mesh.cast_ray({eye, look_direction(float(yaw))}).value_or(MeshHit{});
            EXPECT_TRUE(wall.front_face && wall.distance > 1) << file << " at " << yaw;
        }
    }
}

}  // namespace
}  // namespace murk::test
