#pragma once

#include <span>
#include <string_view>

namespace murk {

/// A text file that the build put into the program: see murk_embed in cmake/Layers.cmake.
struct EmbeddedFile {
    std::string_view name;  // with no folder
    std::string_view text;
};

/// Each is defined only in the layer that uses it: render, cli and player.
std::span<const EmbeddedFile> shader_files();
std::span<const EmbeddedFile> addon_files();
std::span<const EmbeddedFile> manifest_files();
std::span<const EmbeddedFile> licence_files();

}  // namespace murk
