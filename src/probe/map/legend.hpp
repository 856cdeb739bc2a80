// The map's colours, and the key to them.
#pragma once

#include <array>

#include "probe/map/canvas.hpp"

namespace murk::probing {

inline constexpr Rgba8 paper{250, 249, 245}, ink{32, 34, 40}, faint_ink{120, 122, 128};
inline constexpr Rgba8 other_floor{229, 227, 221}, low_floor{132, 176, 204},
    high_floor{214, 232, 178};
inline constexpr Rgba8 white{255, 255, 255};
inline constexpr int legend_height = 64;

struct Symbol {
    std::string_view kind, caption;
    Rgba8 colour;
};

inline constexpr std::array<Symbol, 11> entity_symbols{{{"spawn", "spawn", {20, 130, 60}},
                                                        {"exit", "exit", {20, 80, 210}},
                                                        {"door", "door", {140, 84, 30}},
                                                        {"lift", "lift", {0, 130, 140}},
                                                        {"cart", "cart", {90, 90, 150}},
                                                        {"pickup", "pickup", {176, 130, 0}},
                                                        {"chest", "chest", {120, 110, 40}},
                                                        {"save_point", "save point", {0, 150, 200}},
                                                        {"npc", "person", {190, 80, 130}},
                                                        {"enemy", "enemy", {110, 70, 70}},
                                                        {"camera", "camera", {70, 70, 80}}}};
inline constexpr std::array<Symbol, 4> finding_symbols{
    {{"hole", "hole", {220, 30, 30}},
     {"stuck", "stuck", {236, 116, 0}},
     {"unseen", "unseen", {140, 60, 210}},
     {"unreachable", "unreachable", {214, 20, 140}}}};

Rgba8 finding_colour(std::string_view kind);
Rgba8 translucent(Rgba8 colour, std::uint8_t alpha);

/// Along the bottom.
void draw_legend(Canvas& canvas);

}  // namespace murk::probing
