#pragma once

#include "asset/model.hpp"

namespace murk {

inline constexpr float mannequin_height = 1.8f;

/// The figure of a player who has no model. Its clips are `idle`, `walk` and `run`.
Ref<Model> mannequin();

}  // namespace murk
