// A scan is a JPEG file without its header, which follows from its size and quality. Since no
// header is read from the game's data, damage can reach only the decoder's simplest part.
#pragma once

#include "core/bytes.hpp"
#include "core/colour.hpp"

namespace murk {

/// Up to this, colour is stored at half the resolution.
inline constexpr int best_jpeg_quality = 90;

/// `rgb` has three bytes for each pixel, top row first. `quality` runs from 1 to the best.
Bytes encode_jpeg_scan(ByteView rgb, IVec2 size, int quality);

/// Writes rows that begin `pitch` pixels apart. It writes nothing if the scan cannot be decoded.
void decode_jpeg_scan(ByteView scan, IVec2 size, int quality, Rgba8* pixels, int pitch);

}  // namespace murk
