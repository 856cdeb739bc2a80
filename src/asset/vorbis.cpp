#include "asset/vorbis.hpp"

#include <algorithm>
#include <utility>

#include "core/serial.hpp"

namespace murk {
namespace {

constexpr const char* unreadable_vorbis = "a sound's Vorbis header is unreadable";

/// A few bits can ask for a codebook of millions of entries, which libvorbis would sort on the
/// stack. Encoders ask for a few thousand. Each book starts with a mark, at any bit of the header.
void check_codebook_sizes(const ogg_packet& header) {
    constexpr std::int64_t mark = 0x564342, most_entries = 1 << 16, most_cells = 4'000'000;
    std::int64_t cells = 0;
    oggpack_buffer bits{};
    oggpack_readinit(&bits, header.packet, int(header.bytes));
    for (std::int64_t ahead = 0; (ahead = oggpack_look(&bits, 24)) >= 0; oggpack_adv(&bits, 1)) {
        if (ahead != mark) continue;
        oggpack_buffer book = bits;
        oggpack_adv(&book, 24);
        const std::int64_t dimensions = oggpack_read(&book, 16), entries = oggpack_read(&book, 24);
        // Either libvorbis will refuse this book, or the mark is here by chance.
        if (dimensions * entries >= 1 << 24) continue;
        cells += std::max<std::int64_t>(dimensions, 1) * entries;
        require(entries <= most_entries && cells <= most_cells, unreadable_vorbis);
    }
}

}  // namespace

VorbisState::VorbisState() {
    if (ogg_stream_init(&stream, 0) != 0) throw std::bad_alloc{};
    vorbis_info_init(&info);
}

VorbisState::~VorbisState() {
    vorbis_block_clear(&block);
    vorbis_dsp_clear(&dsp);
    vorbis_comment_clear(&comments);
    vorbis_info_clear(&info);
    ogg_stream_clear(&stream);
    ogg_sync_clear(&sync);
}

VorbisDecoder::VorbisDecoder(ByteView file) : file_(file), unread_(file) {
    // The headers are the identity, the comments, and the setup with its codebooks.
    for (const bool is_setup : {false, false, true}) {
        ogg_packet header{};
        require(next_packet(header), unreadable_vorbis);
        if (is_setup) check_codebook_sizes(header);
        require(vorbis_synthesis_headerin(&state_.info, &state_.comments, &header) == 0,
                unreadable_vorbis);
    }
    require(vorbis_synthesis_init(&state_.dsp, &state_.info) == 0, unreadable_vorbis);
    vorbis_block_init(&state_.dsp, &state_.block);
}

std::size_t VorbisDecoder::read(std::span<float> samples) {
    float** decoded = nullptr;
    std::size_t ready = 0;
    for (ogg_packet packet{}; (ready = vorbis_synthesis_pcmout(&state_.dsp, &decoded)) == 0;) {
        if (!next_packet(packet)) return 0;
        // It refuses what is not audio, such as the headers after a rewind.
        if (vorbis_synthesis(&state_.block, &packet) == 0)
            vorbis_synthesis_blockin(&state_.dsp, &state_.block);
    }
    const std::size_t width = channels(), frames = std::min(ready, samples.size() / width);
    for (std::size_t channel = 0; channel < width; ++channel) {
        for (std::size_t i = 0; i < frames; ++i) samples[i * width + channel] = decoded[channel][i];
    }
    vorbis_synthesis_read(&state_.dsp, int(frames));
    return frames;
}

void VorbisDecoder::rewind() {
    unread_ = file_;
    is_at_first_page_ = true;
    ogg_sync_reset(&state_.sync);
    ogg_stream_reset(&state_.stream);
    vorbis_synthesis_restart(&state_.dsp);
}

bool VorbisDecoder::next_packet(ogg_packet& packet) {
    constexpr std::size_t bytes_at_once = 4096;
    // A result below 0 reports a gap, after which there may be more.
    for (int result = 0; (result = ogg_stream_packetout(&state_.stream, &packet)) <= 0;) {
        if (result < 0) continue;
        if (ogg_page page{}; ogg_sync_pageout(&state_.sync, &page) > 0) {
            if (std::exchange(is_at_first_page_, false))
                ogg_stream_reset_serialno(&state_.stream, ogg_page_serialno(&page));
            ogg_stream_pagein(&state_.stream, &page);  // It refuses the pages of other streams.
        } else if (unread_.empty()) {
            return false;
        } else {
            const std::size_t count = std::min(unread_.size(), bytes_at_once);
            feed_ogg(state_.sync, unread_.first(count));
            unread_ = unread_.subspan(count);
        }
    }
    return true;
}

void feed_ogg(ogg_sync_state& sync, ByteView bytes) {
    char* buffer = ogg_sync_buffer(&sync, int(bytes.size()));
    if (buffer == nullptr) throw std::bad_alloc{};
    std::ranges::copy(text_of(bytes), buffer);
    ogg_sync_wrote(&sync, int(bytes.size()));
}

}  // namespace murk
