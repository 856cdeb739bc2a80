#include "import/sound/vorbis_encoder.hpp"

#include <vorbis/vorbisenc.h>

namespace murk {

std::unique_ptr<VorbisEncoder> VorbisEncoder::create(int rate, int channels) {
    constexpr float quality = 0.4f;   // about 128 kbit/s for stereo at 44,100 Hz
    constexpr int serial_number = 1;  // usually random, which would make each build differ
    std::unique_ptr<VorbisEncoder> encoder{new VorbisEncoder};
    VorbisState& state = encoder->state_;
    if (vorbis_encode_init_vbr(&state.info, channels, rate, quality) != 0) return nullptr;
    if (vorbis_analysis_init(&state.dsp, &state.info) != 0 ||
        vorbis_block_init(&state.dsp, &state.block) != 0 ||
        ogg_stream_reset_serialno(&state.stream, serial_number) != 0)
        throw std::bad_alloc{};
    ogg_packet identity{}, notes{}, setup{};
    vorbis_analysis_headerout(&state.dsp, &state.comments, &identity, &notes, &setup);
    for (ogg_packet* packet : {&identity, &notes, &setup})
        ogg_stream_packetin(&state.stream, packet);
    encoder->write_pages(ogg_stream_flush);  // the samples must begin on a page of their own
    return encoder;
}

void VorbisEncoder::add(std::span<const std::int16_t> samples) {
    const int channels = state_.info.channels;
    const int frames = static_cast<int>(samples.size()) / channels;
    if (frames == 0) return;  // which would tell the library that the sound has ended
    float* const* buffers = vorbis_analysis_buffer(&state_.dsp, frames);
    const std::int16_t* next = samples.data();
    for (int frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < channels; ++channel)
            buffers[channel][frame] = static_cast<float>(*next++) / 32768;
    }
    vorbis_analysis_wrote(&state_.dsp, frames);
    write_ready_packets();
}

Bytes VorbisEncoder::finish() {
    vorbis_analysis_wrote(&state_.dsp, 0);
    write_ready_packets();
    write_pages(ogg_stream_flush);
    return std::move(file_);
}

void VorbisEncoder::write_ready_packets() {
    while (vorbis_analysis_blockout(&state_.dsp, &state_.block) == 1) {
        vorbis_analysis(&state_.block, nullptr);
        vorbis_bitrate_addblock(&state_.block);
        for (ogg_packet packet{}; vorbis_bitrate_flushpacket(&state_.dsp, &packet) == 1;)
            ogg_stream_packetin(&state_.stream, &packet);
        write_pages(ogg_stream_pageout);
    }
}

void VorbisEncoder::write_pages(int (*take_page)(ogg_stream_state*, ogg_page*)) {
    for (ogg_page page{}; take_page(&state_.stream, &page) != 0;) {
        file_.insert(file_.end(), page.header, page.header + page.header_len);
        file_.insert(file_.end(), page.body, page.body + page.body_len);
    }
}

}  // namespace murk
