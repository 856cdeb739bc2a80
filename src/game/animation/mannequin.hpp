#pragma once

#include "asset/model.hpp"

namespace murk {

inline constexpr float mannequin_height = 1.8f;

/// Returns the built-in figure. It has every clip that a hero can use, and `attack`.
Ref<Model> mannequin();

}  // namespace murk
