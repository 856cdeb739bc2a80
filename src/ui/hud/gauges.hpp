// The pieces of the head-up display.
#pragma once

#include "game/combat/vitals.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

struct ConditionStyle {
    const char* words;
    Rgba8 colour;
};
inline constexpr ConditionStyle poisoned_style{"Poison"_words, {226, 146, 255}};
ConditionStyle condition_style(HealthState condition);

/// Draws a framed bar that is `share` full.
void draw_gauge(std::vector<Quad>& quads, const Theme& theme, Rect place, float share,
                Rgba8 colour);

/// Draws a strip that slides as the player turns. North is -Z.
void draw_compass(std::vector<Quad>& quads, const Theme& theme, IVec2 top_middle, float yaw);
inline constexpr int compass_width = 76;

/// Draws a heart's trace, which is quicker and weaker the worse the condition.
void draw_pulse(std::vector<Quad>& quads, Rect place, HealthState condition, Rgba8 colour,
                std::uint64_t ticks);

}  // namespace murk
