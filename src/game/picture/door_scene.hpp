// The door that opens in the dark between two rooms.
#pragma once

#include "asset/content.hpp"
#include "frame/frame.hpp"
#include "game/animation/pose.hpp"

namespace murk {

/// Returns the maker's model with one clip, which is all that the transition plays. Returns null,
/// which stands for the built-in door below, if the game has no such model.
Ref<Model> load_door(const Content& content, std::string_view name);

int door_scene_ticks(const Model* model);

/// Fills a cleared frame with the door, `ticks` after it appeared. `pose` is working space.
void show_door(const Model* model, float ticks, Pose& pose, Frame& frame);

}  // namespace murk
