// Ogg Vorbis, by way of libogg and libvorbis.
#pragma once

#include <vorbis/codec.h>

#include "core/bytes.hpp"

namespace murk {

/// Owns the libraries' state for one stream. Their `clear` functions accept what is still zeroed.
struct VorbisState {
    VorbisState();
    ~VorbisState();
    VorbisState(const VorbisState&) = delete;
    VorbisState& operator=(const VorbisState&) = delete;

    ogg_sync_state sync{};
    ogg_stream_state stream{};
    vorbis_info info{};
    vorbis_comment comments{};
    vorbis_dsp_state dsp{};
    vorbis_block block{};
};

/// Decodes the first stream of an Ogg file, which must outlive it. Damaged audio is skipped.
class VorbisDecoder {
public:
    /// Throws BadData unless the file begins with usable Vorbis headers.
    explicit VorbisDecoder(ByteView file);

    [[nodiscard]] std::uint32_t rate() const { return std::uint32_t(state_.info.rate); }
    [[nodiscard]] int channels() const { return state_.info.channels; }

    /// Writes whole frames, as left, right, left... Returns how many, which is 0 at the end.
    std::size_t read(std::span<float> samples);
    void rewind();

private:
    bool next_packet(ogg_packet& packet);

    ByteView file_, unread_;
    bool is_at_first_page_ = true;
    VorbisState state_;
};

/// Hands bytes to libogg, which splits them into pages.
void feed_ogg(ogg_sync_state& sync, ByteView bytes);

}  // namespace murk
