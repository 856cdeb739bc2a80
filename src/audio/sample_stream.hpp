#pragma once

#include <array>

#include "asset/sound.hpp"
#include "core/math.hpp"

namespace murk {

class VorbisDecoder;

/// A sound's frames in order, as left and right, decoded a block at a time.
class SampleStream {
public:
    SampleStream(Ref<Sound> sound, bool loops);
    ~SampleStream();

    /// Silence once it has ended.
    Vec2 next();
    [[nodiscard]] bool has_ended() const { return has_ended_ && mend_frames_ == 0; }

private:
    bool read_block();
    void pass_end();

    Ref<Sound> sound_;
    std::unique_ptr<VorbisDecoder> decoder_;
    bool loops_;
    bool has_ended_ = false;
    std::array<Vec2, 256> block_;
    std::size_t block_size_ = 0, block_used_ = 0;
    std::size_t frames_read_ = 0;

    // A step in the waveform at the end would click, so it is spread over the frames after it.
    Vec2 last_;
    float recent_step_ = 0;
    Vec2 mend_;
    int mend_frames_ = 0;
};

}  // namespace murk
