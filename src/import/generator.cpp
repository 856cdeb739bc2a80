#include "import/generator.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace murk {

std::optional<std::pair<int, int>> blender_exporter_version(std::string_view generator) {
    constexpr std::string_view exporter = "Khronos glTF Blender I/O v";
    if (!generator.starts_with(exporter)) return std::nullopt;
    const auto parts = split(generator.substr(exporter.size()), '.');
    if (parts.size() < 2) return std::nullopt;
    const std::optional<double> first = parse_number(parts[0]), second = parse_number(parts[1]);
    if (!first || !second) return std::nullopt;
    return std::pair{int(std::clamp(*first, 0.0, 1e3)), int(std::clamp(*second, 0.0, 1e3))};
}

}  // namespace murk
