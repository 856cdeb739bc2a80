#include <algorithm>
#include <cmath>
#include <optional>

#include "core/format.hpp"
#include "import/binary.hpp"
#include "import/sound/file_ranges.hpp"
#include "import/sound/formats.hpp"
#include "import/sound/vorbis_encoder.hpp"

namespace murk {
namespace {

constexpr int integer_encoding = 1, float_encoding = 3, extensible_encoding = 0xfffe;

struct WavFormat {
    bool is_float = false;
    int channels = 0;
    std::uint32_t rate = 0;
    std::size_t sample_bytes = 0;
};

struct WavChunks {
    std::optional<Bytes> format;
    std::optional<std::size_t> data_start;
    std::size_t data_size = 0;
    bool is_cut_short = false;
};

bool is_chunk_name(ByteView bytes) {
    return bytes.size() >= 8 && std::all_of(bytes.begin(), bytes.begin() + 4,
                                            [](int c) { return c >= ' ' && c <= '~'; });
}

WavChunks find_chunks(FileRanges& file) {
    constexpr std::size_t header_size = 8, longest_format = 64;
    // Each costs a read, and a file of zeros would be all empty chunks.
    constexpr int most_chunks = 10'000;
    WavChunks chunks;
    std::size_t at = 12;
    for (int i = 0; i < most_chunks && !(chunks.format && chunks.data_start); ++i) {
        const Bytes header = file.read(at, header_size);
        if (header.size() < header_size) break;
        at += header_size;
        const std::size_t left = file.size() - at;
        std::size_t size = little_endian_at<std::uint32_t>(header, 4);
        if (has_tag(header, 0, "fmt "))
            chunks.format = file.read(at, std::min(size, longest_format));
        if (has_tag(header, 0, "data")) {
            // A program writing to a pipe cannot go back to fill in the size.
            if (size >= 0x7fff0000 || (size == 0 && !is_chunk_name(file.read(at, header_size))))
                size = left;
            chunks.data_start = at;
            chunks.data_size = std::min(size, left);
            chunks.is_cut_short = left < size;
        }
        at += std::min(size, left);
        if (size % 2 == 0) continue;
        // An odd chunk should be followed by a pad byte, but some writers leave it out.
        const Bytes next = file.read(at, header_size);
        if (!next.empty() && !is_chunk_name(next)) ++at;
    }
    return chunks;
}

WavFormat read_wav_format(ByteView chunk, const Place& place) {
    int encoding = little_endian_at<std::uint16_t>(chunk, 0);
    if (encoding == extensible_encoding && chunk.size() >= 26) {
        encoding = little_endian_at<std::uint16_t>(chunk, 24);
    }
    const std::size_t bits = little_endian_at<std::uint16_t>(chunk, 14);
    const WavFormat format{encoding == float_encoding, little_endian_at<std::uint16_t>(chunk, 2),
                           little_endian_at<std::uint32_t>(chunk, 4), (bits + 7) / 8};
    if (encoding != integer_encoding && !format.is_float) {
        throw ContentError{
            place,
            format_text("its samples are compressed (WAV format {}); export it as 16-bit PCM",
                        encoding)};
    }
    if (format.is_float ? bits != 32 && bits != 64 : bits < 1 || bits > 32) {
        throw ContentError{place,
                           format_text("its samples have {} bits; export it as 16-bit PCM", bits)};
    }
    check_sound_format(format.rate, format.channels, place);
    return format;
}

/// Full scale is -1..1.
double read_sample(ByteView bytes, bool is_float) {
    if (is_float) {
        return bytes.size() == 4 ? little_endian_at<float>(bytes, 0)
                                 : little_endian_at<double>(bytes, 0);
    }
    if (bytes.size() == 1) return (bytes[0] - 128) / 128.0;
    std::uint32_t top_aligned = 0;
    for (const std::uint32_t byte : bytes) top_aligned = top_aligned >> 8 | byte << 24;
    return std::int32_t(top_aligned) * 0x1p-31;
}

std::int16_t to_16_bits(double sample) {
    return std::isnan(sample)
               ? 0
               : std::int16_t(std::lround(std::clamp(sample * 32768, -32768.0, 32767.0)));
}

std::vector<std::int16_t> read_samples(ByteView data, const WavFormat& format) {
    std::vector<std::int16_t> samples(data.size() / format.sample_bytes);
    if (format.sample_bytes == sizeof(std::int16_t)) {
        std::memcpy(samples.data(), data.data(), data.size());
        return samples;
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const ByteView bytes = data.subspan(i * format.sample_bytes, format.sample_bytes);
        samples[i] = to_16_bits(read_sample(bytes, format.is_float));
    }
    return samples;
}

}  // namespace

Sound decode_wav(FileRanges& file, const Place& place, Problems& problems) {
    const WavChunks chunks = find_chunks(file);
    if (!chunks.format || chunks.format->size() < 16 || !chunks.data_start) {
        throw ContentError{
            place, "this WAV file is cut short or damaged before its samples; export it again"};
    }
    const WavFormat format = read_wav_format(*chunks.format, place);
    const std::size_t frame_bytes = format.sample_bytes * format.channels;
    Sound sound{int(format.rate), format.channels, std::uint32_t(chunks.data_size / frame_bytes)};
    // Short effects are played often and many at once, so they are not worth decoding each time.
    constexpr float longest_uncompressed = 10;  // seconds
    const std::unique_ptr<VorbisEncoder> encoder =
        sound.seconds() > longest_uncompressed ? VorbisEncoder::create(sound.rate, sound.channels)
                                               : nullptr;
    constexpr std::size_t block_frames = 8192;
    for (std::size_t first = 0; first < sound.frames; first += block_frames) {
        const std::size_t frames = std::min(block_frames, sound.frames - first);
        const std::vector<std::int16_t> block = read_samples(
            file.read(*chunks.data_start + first * frame_bytes, frames * frame_bytes), format);
        if (encoder) {
            encoder->add(block);
        } else {
            sound.samples.insert(sound.samples.end(), block.begin(), block.end());
        }
    }
    if (encoder) sound.vorbis = encoder->finish();
    if (chunks.is_cut_short) warn_sound_is_cut_short(sound, place, problems);
    return sound;
}

}  // namespace murk
