#include "asset/level.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace murk {
namespace {

TEST(Level, ImpossibleNumbersAreRefused) {
    const Level sound{.cameras = {Camera{}}, .entities = {PlacedEntity{"spawn"}}};
    EXPECT_NO_THROW(validate(sound));
    std::vector<Level> broken(4, sound);
    broken[0].cameras[0].projection[0][0] = std::nanf("");
    broken[1].entities[0].placement.rotation.x = 1e30f;
    broken[2].entities[0].volume.add(Vec3{3e38f});
    broken[3].chunks.push_back({Vec3{0}, Vec3{std::nanf("")}});
    for (const Level& level : broken) EXPECT_THROW(validate(level), BadData);
}

}  // namespace
}  // namespace murk
