#include <algorithm>
#include <cmath>
#include <exception>

#include "core/format.hpp"
#include "import/sound/formats.hpp"
#include "import/sound/miniaudio.hpp"
#include "import/sound/vorbis_encoder.hpp"

namespace murk {
namespace {

std::int16_t to_16_bits(float sample) {
    if (std::isnan(sample)) return 0;
    return static_cast<std::int16_t>(std::lround(std::clamp(sample * 32768, -32768.0f, 32767.0f)));
}

/// Reads the file a block at a time, since it may be far larger than what it becomes.
class SampleDecoder {
public:
    SampleDecoder(FileRanges& file, const SoundStream& stream, const Place& place)
        : file_(file), stream_(stream) {
        constexpr std::array formats{ma_encoding_format_wav, ma_encoding_format_flac,
                                     ma_encoding_format_mp3};
        constexpr std::array names{"WAV", "FLAC", "MP3"};
        ma_decoder_config config = ma_decoder_config_init_default();
        config.encodingFormat = formats.at(static_cast<std::size_t>(stream.codec));
        if (ma_decoder_init(on_read, on_seek, this, &config, &decoder_) == MA_SUCCESS) return;
        throw ContentError{
            place,
            format_text("this {} file is cut short or damaged before its samples; export it again",
                        names.at(static_cast<std::size_t>(stream.codec)))};
    }
    ~SampleDecoder() { ma_decoder_uninit(&decoder_); }
    SampleDecoder(const SampleDecoder&) = delete;
    SampleDecoder& operator=(const SampleDecoder&) = delete;

    [[nodiscard]] std::uint32_t rate() const { return decoder_.outputSampleRate; }
    [[nodiscard]] int channels() const { return static_cast<int>(decoder_.outputChannels); }

    /// 0 if the file does not say.
    std::size_t stated_frames() {
        ma_uint64 frames = stream_.frames;
        if (stream_.codec == SoundCodec::Flac)
            ma_decoder_get_length_in_pcm_frames(&decoder_, &frames);
        return frames;
    }

    /// Fewer than `frames` only at the end.
    std::vector<std::int16_t> read(std::size_t frames) {
        std::vector<float> stored(frames * channels());  // no format is wider than a float
        ma_uint64 decoded = 0;
        ma_decoder_read_pcm_frames(&decoder_, stored.data(), frames, &decoded);
        if (failure_) std::rethrow_exception(failure_);
        std::vector<std::int16_t> samples(decoded * channels());
        if (decoder_.outputFormat == ma_format_f32) {
            std::transform(stored.begin(), stored.begin() + std::ssize(samples), samples.begin(),
                           to_16_bits);
        } else if (decoded > 0) {
            ma_pcm_convert(samples.data(), ma_format_s16, stored.data(), decoder_.outputFormat,
                           samples.size(), ma_dither_mode_none);
        }
        return samples;
    }

private:
    [[nodiscard]] std::size_t size() const { return stream_.header.size() + stream_.size; }

    std::size_t copy(std::uint8_t* out, std::size_t count) {
        const Bytes& header = stream_.header;
        count = std::min(count, size() - at_);
        std::size_t done = 0;
        for (; done < count && at_ < header.size(); ++done) out[done] = header[at_++];
        if (done == count) return count;
        std::ranges::copy(file_.read(stream_.start + at_ - header.size(), count - done),
                          out + done);
        at_ += count - done;
        return count;
    }

    static ma_result on_read(ma_decoder* decoder, void* out, std::size_t count,
                             std::size_t* given) {
        auto& self = *static_cast<SampleDecoder*>(decoder->pUserData);
        *given = 0;
        try {
            *given = self.copy(static_cast<std::uint8_t*>(out), count);
        } catch (const ContentError&) {  // the library would leak if this passed through it
            self.failure_ = std::current_exception();
        }
        return *given > 0 ? MA_SUCCESS : MA_AT_END;
    }

    static ma_result on_seek(ma_decoder* decoder, ma_int64 offset, ma_seek_origin origin) {
        auto& self = *static_cast<SampleDecoder*>(decoder->pUserData);
        if (origin != ma_seek_origin_start)
            offset += static_cast<ma_int64>(origin == ma_seek_origin_end ? self.size() : self.at_);
        if (offset < 0 || std::cmp_greater(offset, self.size())) return MA_BAD_SEEK;
        self.at_ = static_cast<std::size_t>(offset);
        return MA_SUCCESS;
    }

    FileRanges& file_;
    const SoundStream& stream_;
    std::size_t at_ = 0;
    std::exception_ptr failure_;
    ma_decoder decoder_{};
};

}  // namespace

Sound decode_samples(FileRanges& file, const SoundStream& stream, const Place& place,
                     Problems& problems) {
    constexpr std::size_t block_frames = 8192;
    // Short effects are played often and many at once, so they are not worth decoding each time.
    constexpr float longest_uncompressed = 10;  // seconds
    SampleDecoder decoder{file, stream, place};
    check_sound_format(decoder.rate(), decoder.channels(), place);
    Sound sound{static_cast<int>(decoder.rate()), decoder.channels()};
    const std::size_t stated = decoder.stated_frames();
    if (stream.lead_in > 0) decoder.read(stream.lead_in);

    std::unique_ptr<VorbisEncoder> encoder;
    for (bool is_long = false; stated == 0 || sound.frames < stated;) {
        check_sound_length(std::max<std::size_t>(stated, sound.frames), place);
        const std::vector<std::int16_t> block = decoder.read(
            stated == 0 ? block_frames : std::min(block_frames, stated - sound.frames));
        if (block.empty()) break;
        sound.frames += block.size() / sound.channels;
        sound.samples.insert(sound.samples.end(), block.begin(), block.end());
        if (sound.seconds() > longest_uncompressed && !std::exchange(is_long, true))
            encoder = VorbisEncoder::create(sound.rate, sound.channels);
        if (!encoder) continue;
        // The encoder keeps what it is given at once on its stack.
        for (std::span<const std::int16_t> rest = sound.samples; !rest.empty();) {
            const std::size_t count = std::min(rest.size(), block_frames * sound.channels);
            encoder->add(rest.first(count));
            rest = rest.subspan(count);
        }
        sound.samples.clear();
    }
    if (encoder) sound.vorbis = encoder->finish();
    if (stream.is_cut_short || sound.frames < stated)
        warn_sound_is_cut_short(sound, place, problems);
    return sound;
}

}  // namespace murk
