#pragma once

#include <span>

#include "core/bytes.hpp"

namespace murk {

/// Compresses a sound to Ogg Vorbis, a block at a time. The same samples give the same bytes.
class VorbisEncoder {
public:
    /// Null if Vorbis has no mode for this rate.
    static std::unique_ptr<VorbisEncoder> create(int rate, int channels);
    ~VorbisEncoder();
    VorbisEncoder(const VorbisEncoder&) = delete;
    VorbisEncoder& operator=(const VorbisEncoder&) = delete;

    /// Whole frames: left, right, left...
    void add(std::span<const std::int16_t> samples);
    /// The file, which decodes to exactly as many frames as were added. Call it once.
    Bytes finish();

private:
    struct State;

    VorbisEncoder();
    void write_headers();
    void write_ready_pages();

    std::unique_ptr<State> state_;
};

}  // namespace murk
