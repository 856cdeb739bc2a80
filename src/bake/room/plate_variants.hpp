// Bakes what differs between the pictures of one camera.
#pragma once

#include "asset/plate.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Returns the flags that the camera's variants name, in order. Throws a ContentError if there are
/// over `most_plate_flags`.
std::vector<std::string> flags_of_plates(const SourceCamera& camera, const Place& place);

/// Returns the number of the condition that stands for a plate's flag, and adds it if need be.
/// `blink:PATTERN` or `blink:faulty:OBJECT` is set while that pattern is on.
std::uint32_t condition_of_flag(const std::string& flag, std::vector<Condition>& conditions);

/// Returns one for each setting of `flags`. `fit` made `plate` from the camera's own.
std::vector<Ref<PlateVariant>> bake_variants(const SourceCamera& camera,
                                             const std::vector<std::string>& flags,
                                             const Plate& plate,
                                             const std::function<Plate(const SourcePlate&)>& fit);

}  // namespace murk
