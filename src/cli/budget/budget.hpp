// What a game would ask of the real console. Murk itself has none of these limits.
#pragma once

#include "asset/content.hpp"
#include "asset/model.hpp"

namespace murk {

/// Sony gave 180,000 textured and lit polygons a second. This is at 30 frames a second.
inline constexpr std::size_t console_triangles = 6000;
inline constexpr std::size_t console_video_bytes = std::size_t{1024} * 1024;
inline constexpr std::size_t console_sound_bytes = std::size_t{512} * 1024;

struct BusiestView {
    std::size_t triangles = 0;
    std::string camera;  // empty in first person
    Vec3 eye;
    float yaw = 0;
};

struct LevelBudget {
    std::string level;
    BusiestView view;
    std::size_t texture_bytes = 0;
    std::size_t console_texture_bytes = 0;  // its video memory, less two frame buffers
};

struct Budgets {
    std::vector<LevelBudget> levels;
    std::size_t sound_bytes = 0;  // of the whole game, since any script may play any sound
};

/// All that there is to see in a level as it begins.
struct LevelContents {
    Ref<Level> level;
    Settings settings;
    std::vector<Chunk> chunks;
    std::vector<std::pair<const PlacedEntity*, Ref<Model>>> figures;
    Ref<Model> hero;  // in a room
};

/// Tries a room's cameras, or level views from a sample of the places that can be walked to. What
/// is behind a wall counts, as it did on the console, but scenery that faces away does not.
BusiestView busiest_view(const LevelContents& contents);

Budgets measure_budgets(const Content& content);

}  // namespace murk
