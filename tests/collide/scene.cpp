#include "collide/scene.hpp"

namespace murk::test {

void add_quad(Soup& soup, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    soup.push_back({a, b, c});
    soup.push_back({a, c, d});
}

void add_wall(Soup& soup, Vec3 from, Vec3 to, float height) {
    add_quad(soup, from, to, to + up * height, from + up * height);
}

void add_box(Soup& soup, Vec3 min, Vec3 max) {
    const std::array<Vec3, 4> base{Vec3{min.x, min.y, max.z}, Vec3{max.x, min.y, max.z},
                                   Vec3{max.x, min.y, min.z}, min};
    const Vec3 rise = up * (max.y - min.y);
    for (int side = 0; side < 4; ++side) add_wall(soup, base[side], base[(side + 1) % 4], rise.y);
    add_quad(soup, base[0] + rise, base[1] + rise, base[2] + rise, base[3] + rise);
    add_quad(soup, base[3], base[2], base[1], base[0]);
}

void add_profile(Soup& soup, const std::vector<Vec2>& points, float half_width) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2& from = points[i - 1];
        const Vec2& to = points[i];
        add_quad(soup, {-half_width, from.y, from.x}, {half_width, from.y, from.x},
                 {half_width, to.y, to.x}, {-half_width, to.y, to.x});
    }
}

Soup flat_floor(float half_size) {
    Soup soup;
    add_profile(soup, {{half_size, 0}, {-half_size, 0}}, half_size);
    return soup;
}

Soup box_soup(Vec3 min, Vec3 max) {
    Soup soup;
    add_box(soup, min, max);
    return soup;
}

Soup placed(Soup soup, const Placement& placement) {
    for (auto& [a, b, c] : soup) {
        for (Vec3* corner : {&a, &b, &c}) *corner = placement.to_world(*corner);
    }
    return soup;
}

Ref<CollisionMesh> mesh_of(Soup soup) {
    return share(CollisionMesh{std::move(soup)});
}

void Scene::start_at(Vec3 feet, int ticks) {
    mover = {.position = feet, .owner = mover.owner};
    run({}, ticks);
}

Journey Scene::run(MoveCommand command, int ticks) {
    Journey journey;
    journey.range.add(mover.position);
    for (int tick = 0; tick < ticks; ++tick) {
        const Vec3 before = mover.position;
        mover = move(mover, command, settings, world);
        const float speed = glm::length(horizontal(mover.position - before)) * 60;
        journey.range.add(mover.position);
        journey.airborne_ticks += mover.grounded ? 0 : 1;
        journey.slowest = std::min(journey.slowest, speed);
        journey.fastest = std::max(journey.fastest, speed);
        journey.fastest_fall = std::max(journey.fastest_fall, -mover.velocity.y);
        journey.stepped += mover.stepped;
    }
    return journey;
}

}  // namespace murk::test
