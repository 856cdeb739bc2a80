#include "import/sound/vorbis_encoder.hpp"

#include <vorbis/vorbisenc.h>

namespace murk {

/// The library's `clear` functions accept what is still zeroed.
struct VorbisEncoder::State {
    vorbis_info info{};
    vorbis_dsp_state analysis{};
    vorbis_block block{};
    ogg_stream_state stream{};
    Bytes file;

    void append(const ogg_page& page) {
        file.insert(file.end(), page.header, page.header + page.header_len);
        file.insert(file.end(), page.body, page.body + page.body_len);
    }
    void flush() {
        for (ogg_page page{}; ogg_stream_flush(&stream, &page) != 0;) append(page);
    }
};

VorbisEncoder::VorbisEncoder() : state_(std::make_unique<State>()) {}

VorbisEncoder::~VorbisEncoder() {
    ogg_stream_clear(&state_->stream);
    vorbis_block_clear(&state_->block);
    vorbis_dsp_clear(&state_->analysis);
    vorbis_info_clear(&state_->info);
}

std::unique_ptr<VorbisEncoder> VorbisEncoder::create(int rate, int channels) {
    constexpr float quality = 0.4f;   // about 128 kbit/s for stereo at 44,100 Hz
    constexpr int serial_number = 1;  // usually random, which would make each build differ
    std::unique_ptr<VorbisEncoder> encoder{new VorbisEncoder};
    State& state = *encoder->state_;
    vorbis_info_init(&state.info);
    if (vorbis_encode_init_vbr(&state.info, channels, rate, quality) != 0) return nullptr;
    if (vorbis_analysis_init(&state.analysis, &state.info) != 0 ||
        vorbis_block_init(&state.analysis, &state.block) != 0 ||
        ogg_stream_init(&state.stream, serial_number) != 0)
        throw std::bad_alloc{};
    encoder->write_headers();
    return encoder;
}

void VorbisEncoder::add(std::span<const std::int16_t> samples) {
    const int channels = state_->info.channels;
    const int frames = static_cast<int>(samples.size()) / channels;
    if (frames == 0) return;  // which would tell the library that the sound has ended
    float* const* buffers = vorbis_analysis_buffer(&state_->analysis, frames);
    const std::int16_t* next = samples.data();
    for (int frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < channels; ++channel)
            buffers[channel][frame] = static_cast<float>(*next++) / 32768;
    }
    vorbis_analysis_wrote(&state_->analysis, frames);
    write_ready_pages();
}

Bytes VorbisEncoder::finish() {
    vorbis_analysis_wrote(&state_->analysis, 0);
    write_ready_pages();
    state_->flush();
    return std::move(state_->file);
}

void VorbisEncoder::write_headers() {
    vorbis_comment comments{};
    ogg_packet identity{}, notes{}, setup{};
    vorbis_analysis_headerout(&state_->analysis, &comments, &identity, &notes, &setup);
    for (ogg_packet* packet : {&identity, &notes, &setup})
        ogg_stream_packetin(&state_->stream, packet);
    state_->flush();  // the format has the samples begin on a page of their own
}

void VorbisEncoder::write_ready_pages() {
    State& state = *state_;
    while (vorbis_analysis_blockout(&state.analysis, &state.block) == 1) {
        vorbis_analysis(&state.block, nullptr);
        vorbis_bitrate_addblock(&state.block);
        for (ogg_packet packet{}; vorbis_bitrate_flushpacket(&state.analysis, &packet) == 1;)
            ogg_stream_packetin(&state.stream, &packet);
        for (ogg_page page{}; ogg_stream_pageout(&state.stream, &page) != 0;) state.append(page);
    }
}

}  // namespace murk
