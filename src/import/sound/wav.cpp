#include <algorithm>
#include <cmath>
#include <optional>

#include "core/format.hpp"
#include "import/binary.hpp"
#include "import/sound/formats.hpp"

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
    std::optional<ByteView> format, data;
    bool is_cut_short = false;
};

bool is_chunk_name(ByteView bytes) {
    return bytes.size() >= 8 && std::all_of(bytes.begin(), bytes.begin() + 4,
                                            [](int c) { return c >= ' ' && c <= '~'; });
}

WavChunks find_chunks(ByteView file) {
    WavChunks chunks;
    ByteView rest = file.subspan(12);
    while (rest.size() >= 8 && !(chunks.format && chunks.data)) {
        const bool is_format = has_tag(rest, 0, "fmt "), is_data = has_tag(rest, 0, "data");
        std::size_t size = little_endian_at<std::uint32_t>(rest, 4);
        rest = rest.subspan(8);
        // A program writing to a pipe cannot go back to fill in the size.
        if (is_data && (size >= 0x7fff0000 || (size == 0 && !is_chunk_name(rest))))
            size = rest.size();
        const ByteView body = rest.first(std::min(size, rest.size()));
        if (is_format) chunks.format = body;
        if (is_data) {
            chunks.data = body;
            chunks.is_cut_short = body.size() < size;
        }
        rest = rest.subspan(body.size());
        // An odd chunk should be followed by a pad byte, but some writers leave it out.
        if (size % 2 == 1 && !rest.empty() && (rest[0] == 0 || !is_chunk_name(rest)))
            rest = rest.subspan(1);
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

}  // namespace

Sound decode_wav(ByteView file, const Place& place, Problems& problems) {
    const WavChunks chunks = find_chunks(file);
    if (!chunks.format || chunks.format->size() < 16 || !chunks.data) {
        throw ContentError{
            place, "this WAV file is cut short or damaged before its samples; export it again"};
    }
    const WavFormat format = read_wav_format(*chunks.format, place);
    const ByteView data = *chunks.data;
    Sound sound{int(format.rate), format.channels,
                std::uint32_t(data.size() / (format.sample_bytes * format.channels))};
    sound.samples.resize(std::size_t{sound.frames} * sound.channels);
    for (std::size_t i = 0; i < sound.samples.size(); ++i) {
        const ByteView bytes = data.subspan(i * format.sample_bytes, format.sample_bytes);
        sound.samples[i] = to_16_bits(read_sample(bytes, format.is_float));
    }
    if (chunks.is_cut_short) warn_sound_is_cut_short(sound, place, problems);
    return sound;
}

}  // namespace murk
