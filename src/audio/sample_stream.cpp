#include "audio/sample_stream.hpp"

#include <algorithm>

#include "asset/vorbis.hpp"

namespace murk {
namespace {

constexpr int mend_length = 128;  // frames

float largest_part(Vec2 frame) {
    return std::max(std::abs(frame.x), std::abs(frame.y));
}

}  // namespace

SampleStream::SampleStream(Ref<Sound> sound, bool loops) : sound_(std::move(sound)), loops_(loops) {
    if (!sound_->vorbis.empty()) decoder_ = std::make_unique<VorbisDecoder>(sound_->vorbis);
}

SampleStream::~SampleStream() = default;

Vec2 SampleStream::next() {
    if (!has_ended_ && block_used_ == block_size_ && !read_block()) pass_end();
    Vec2 frame = has_ended_ ? Vec2{0} : block_[block_used_++];
    if (mend_frames_ > 0) frame += mend_ * (float(--mend_frames_) / mend_length);
    // The constant keeps silence from decaying into denormal numbers, which are slow.
    recent_step_ = std::max(largest_part(frame - last_), recent_step_ * 0.99f + 1e-9f);
    last_ = frame;
    return frame;
}

bool SampleStream::read_block() {
    const std::size_t channels = sound_->channels;
    std::array<float, 2 * std::tuple_size_v<decltype(block_)>> samples;
    block_size_ = std::min(block_.size(), sound_->frames - frames_read_);
    if (decoder_) {
        block_size_ = decoder_->read(std::span{samples}.first(block_size_ * channels));
    } else {
        const std::int16_t* source = sound_->samples.data() + frames_read_ * channels;
        for (std::size_t i = 0; i < block_size_ * channels; ++i) samples[i] = source[i] / 32768.0f;
    }
    for (std::size_t i = 0; i < block_size_; ++i) {
        block_[i] = {samples[i * channels], samples[i * channels + channels - 1]};
    }
    frames_read_ += block_size_;
    block_used_ = 0;
    return block_size_ > 0;
}

void SampleStream::pass_end() {
    if (loops_) {
        frames_read_ = 0;
        if (decoder_) decoder_->rewind();
    }
    has_ended_ = !loops_ || !read_block();
    const Vec2 jump = last_ - (has_ended_ ? Vec2{0} : block_[0]);
    if (largest_part(jump) > 2 * recent_step_) {
        mend_ = jump;
        mend_frames_ = mend_length;
    }
}

}  // namespace murk
