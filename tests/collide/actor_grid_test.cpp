#include <map>

#include "collide/scene.hpp"
#include "referee/reference.hpp"

namespace murk::test {
namespace {

TEST(ActorGrid, FindsWhatLookingAtEveryActorFinds) {
    Random random{11};
    CollisionWorld world;
    std::map<std::uint32_t, ActorShape> all;
    for (int turn = 0; turn < 3000; ++turn) {
        const std::uint32_t owner = random.below(400);
        if (random.below(5) == 0) {
            world.remove_actor(owner);
            all.erase(owner);
        } else {
            const float radius = random.between(0.1f, random.below(20) == 0 ? 4 : 1);
            const Vec3 offset = owner % 50 == 0 ? Vec3{1e6f, 0, -1e6f} : Vec3{0};
            all[owner] = {random_point(random, 15) * Vec3{1, 0.1f, 1} + offset, radius};
            world.set_actor(owner, all[owner]);
        }
        if (turn % 10 != 0 || all.empty()) continue;

        const Vec3 middle = turn % 50 == 0 ? all.begin()->second.feet : random_point(random, 8);
        const Aabb box = Aabb{middle, middle}.grown({random.between(0, 3), 9, 1});
        const Ray ray{horizontal(random_point(random, 15)) + up,
                      look_direction(random.between(0, 360)), random.between(0, 20)};
        std::vector<std::uint32_t> wanted, found;
        float nearest = infinity;
        for (const auto& [tag, shape] : all) {
            if (shape.bounds().overlaps(box)) wanted.push_back(tag);
            CollisionWorld alone;
            alone.set_actor(tag, shape);
            if (const auto hit = alone.cast_ray(ray)) nearest = std::min(nearest, hit->distance);
        }
        world.visit_actors(box, {},
                           [&](std::uint32_t tag, const ActorShape&) { found.push_back(tag); });
        std::ranges::sort(found);
        ASSERT_EQ(found, wanted) << turn;
        ASSERT_EQ(world.cast_ray(ray).value_or(Hit{infinity}).distance, nearest) << turn;
    }
}

}  // namespace
}  // namespace murk::test
