#pragma once

#include "asset/vorbis.hpp"

namespace murk {

/// Compresses a sound to Ogg Vorbis, a block at a time. The same samples give the same bytes.
class VorbisEncoder {
public:
    /// Null if Vorbis has no mode for this rate.
    static std::unique_ptr<VorbisEncoder> create(int rate, int channels);

    /// Whole frames: left, right, left...
    void add(std::span<const std::int16_t> samples);
    /// The file, which decodes to exactly as many frames as were added. Call it once.
    Bytes finish();

private:
    VorbisEncoder() = default;
    void write_ready_packets();
    /// `take_page` is libogg's function for either full pages or all that is left.
    void write_pages(int (*take_page)(ogg_stream_state*, ogg_page*));

    VorbisState state_;
    Bytes file_;
};

}  // namespace murk
