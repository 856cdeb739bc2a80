// The properties that any object of a level may have. Entities add those of their kind.
#pragma once

#include "game/kinds.hpp"

namespace murk {

/// Returns the keys of any object, material properties included.
const Schema& object_keys();
const Schema& light_keys();
/// Returns the keys that the Blender exporter reads from a camera.
const Schema& camera_keys();

}  // namespace murk
