#include "asset/properties.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace murk {
namespace {

TEST(Properties, ANumberAlwaysFitsAnInt) {
    const Properties properties{{"vast", -1e300}, {"none", std::nan("")}, {"plain", 2.5}};
    EXPECT_EQ(get_number(properties, "vast", 7), -1e9f);
    EXPECT_EQ(get_number(properties, "none", 7), 7);
    EXPECT_EQ(get_number(properties, "plain", 7), 2.5f);
}

}  // namespace
}  // namespace murk
