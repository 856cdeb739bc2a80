#pragma once

#include <optional>

#include "core/file.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

inline constexpr std::array<std::string_view, 9> image_extensions{
    ".png", ".tga", ".pcx", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp"};
bool is_image_file(const Path& file);

/// PNG, JPEG, WebP, TIFF, TGA, BMP or PCX, told apart by content. Both throw a ContentError.
Image read_image(const Path& path);
Image decode_image(ByteView bytes, const Place& place);

/// As `decode_image`, but a large image has only its size, and `Image::decode`. That reads `file`
/// again if the bytes came from one, and otherwise keeps a copy of them.
Image decode_image_later(ByteView bytes, const std::optional<Path>& file);

/// `side` and `square` are in pixels. The top left square is `even`.
Ref<Image> chequer_image(std::string name, int side, int square, Rgba8 even, Rgba8 odd);
/// A chequer that is plainly not the maker's, to stand in for an image that cannot be read.
Ref<Image> placeholder_image();

}  // namespace murk
