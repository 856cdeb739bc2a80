#include <gtest/gtest.h>

#include "core/archive.hpp"
#include "game/progress/character.hpp"

namespace murk {
namespace {

TEST(SavedVitals, AbsurdStatsAreBroughtWithinReason) {
    const Datum saved{
        Datum::Table{{"strength", Datum{1e19}}, {"defence", Datum{-1e19}}, {"weight", Datum{2.0}}}};
    Vitals vitals;
    serialize(Archive::reading(saved), vitals);
    EXPECT_EQ(vitals.strength, 1e9f);
    EXPECT_EQ(vitals.defence, -90);
    EXPECT_EQ(vitals.weight, 2);
}

}  // namespace
}  // namespace murk
