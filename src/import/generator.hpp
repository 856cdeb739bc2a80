#pragma once

#include <optional>
#include <string_view>

namespace murk {

/// Major and minor, if a glTF file's generator is Blender's own exporter.
std::optional<std::pair<int, int>> blender_exporter_version(std::string_view generator);

}  // namespace murk
