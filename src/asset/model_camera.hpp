#pragma once

#include <string_view>

namespace murk {

/// Names the node that the baker hangs from a model's camera. Its scale along Y is the tangent of
/// half the vertical field of view.
inline constexpr std::string_view model_camera_node = "(camera)";

}  // namespace murk
