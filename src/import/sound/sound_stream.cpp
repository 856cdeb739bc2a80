// Finds the part of a WAV, FLAC or MP3 file that its decoder should see. The decoders know nothing
// of tags, of the silence that MP3 encoders add, or of the slips that writers of WAV files make.
#include "core/format.hpp"
#include "import/binary.hpp"
#include "import/sound/formats.hpp"

namespace murk {
namespace {

bool is_chunk_name(ByteView bytes) {
    return bytes.size() >= 8 && std::all_of(bytes.begin(), bytes.begin() + 4,
                                            [](int c) { return c >= ' ' && c <= '~'; });
}

void check_wav_format(ByteView chunk, const Place& place) {
    constexpr int floats = 3, extensible = 0xfffe;
    constexpr std::array known{1, 2, floats, 6, 7, 17};  // PCM, ADPCM, A-law, mu-law and IMA ADPCM
    int encoding = little_endian_at<std::uint16_t>(chunk, 0);
    if (encoding == extensible && chunk.size() >= 26)
        encoding = little_endian_at<std::uint16_t>(chunk, 24);
    const int bits = little_endian_at<std::uint16_t>(chunk, 14);
    if (std::ranges::count(known, encoding) == 0) {
        throw ContentError{
            place,
            format_text("its samples are compressed (WAV format {}); export it as 16-bit PCM",
                        encoding)};
    }
    if (encoding == floats ? bits != 32 && bits != 64 : bits < 1 || bits > 32)
        throw ContentError{place,
                           format_text("its samples have {} bits; export it as 16-bit PCM", bits)};
    check_sound_format(little_endian_at<std::uint32_t>(chunk, 4),
                       little_endian_at<std::uint16_t>(chunk, 2), place);
}

/// A plain header, for these samples alone.
Bytes wav_header(Bytes format, std::size_t data_size) {
    Bytes header;
    const auto add_chunk = [&](std::string_view name, std::size_t size, ByteView body) {
        header.insert(header.end(), name.begin(), name.end());
        for (int i = 0; i < 4; ++i) header.push_back(static_cast<std::uint8_t>(size >> 8 * i));
        header.insert(header.end(), body.begin(), body.end());
    };
    format.resize(format.size() + format.size() % 2);
    add_chunk("RIFF", 20 + format.size() + data_size, bytes_of("WAVE"));
    add_chunk("fmt ", format.size(), format);
    add_chunk("data", data_size, {});
    return header;
}

SoundStream wav_stream(FileRanges& file, const Place& place) {
    constexpr std::size_t header_size = 8, longest_format = 1024;
    // Each costs a read, and a file of zeros would be all empty chunks.
    constexpr int most_chunks = 10'000;
    SoundStream stream;
    Bytes format;
    std::size_t at = 12;
    for (int i = 0; i < most_chunks && (format.empty() || stream.start == 0); ++i) {
        const Bytes header = file.read(at, header_size);
        if (header.size() < header_size) break;
        at += header_size;
        const std::size_t left = file.size() - at;
        std::size_t size = little_endian_at<std::uint32_t>(header, 4);
        if (has_tag(header, 0, "fmt ")) format = file.read(at, std::min(size, longest_format));
        if (has_tag(header, 0, "data")) {
            // A program writing to a pipe cannot go back to fill in the size.
            if (size >= 0x7fff0000 || (size == 0 && !is_chunk_name(file.read(at, header_size))))
                size = left;
            stream = {.start = at, .size = std::min(size, left), .is_cut_short = left < size};
        }
        at += std::min(size, left);
        // An odd chunk should be followed by a pad byte, but some writers leave it out.
        if (size % 2 == 1 && at < file.size() && !is_chunk_name(file.read(at, header_size))) ++at;
    }
    if (format.size() < 16 || stream.start == 0) {
        throw ContentError{
            place, "this WAV file is cut short or damaged before its samples; export it again"};
    }
    check_wav_format(format, place);
    stream.header = wav_header(std::move(format), stream.size);
    return stream;
}

/// LAME and FFmpeg note in a silent first frame how much silence they added at each end.
void trim_mp3_padding(ByteView frame, SoundStream& stream) {
    constexpr std::size_t decoder_delay = 529;
    const bool is_mpeg1 = (frame[1] & 0x18) == 0x18, is_mono = frame[3] >> 6 == 3;
    std::size_t at = 4 + (is_mpeg1 ? (is_mono ? 17 : 32) : (is_mono ? 9 : 17));
    if (!has_tag(frame, at, "Xing") && !has_tag(frame, at, "Info")) return;
    const std::uint32_t fields = big_endian_at(frame, at + 4);
    const std::size_t frame_length = is_mpeg1 ? 1152 : 576;
    const std::size_t encoded = (fields & 1) * frame_length * big_endian_at(frame, at + 8);
    at += 8 + (fields & 1) * 4 + (fields >> 1 & 1) * 4 + (fields >> 2 & 1) * 100 +
          (fields >> 3 & 1) * 4;
    stream.lead_in = frame_length;
    if (big_endian_at(frame, at) == 0) return;  // no encoder's name
    const std::uint32_t ends = big_endian_at(frame, at + 21, 3);
    const std::size_t delay = ends >> 12,
                      padding = std::max<std::size_t>(ends & 0xfff, decoder_delay);
    stream.lead_in += delay + decoder_delay;
    if (encoded > delay + padding) stream.frames = encoded - delay - padding;
}

/// The bytes that an ID3 tag takes, or 0.
std::size_t id3_size(ByteView start) {
    if (!has_tag(start, 0, "ID3") || start.size() < 10) return 0;
    std::size_t size = 0;
    for (const std::uint8_t digit : start.subspan(6, 4)) size = size << 7 | (digit & 0x7f);
    const bool has_footer = (start[5] & 0x10) != 0;
    return size + (has_footer ? 20 : 10);
}

}  // namespace

std::optional<SoundStream> find_sound_stream(FileRanges& file, const Place& place) {
    constexpr std::size_t enough = 256;  // bytes
    Bytes head = file.read(0, enough);
    if ((has_tag(head, 0, "RIFF") || has_tag(head, 0, "RF64")) && has_tag(head, 8, "WAVE"))
        return wav_stream(file, place);

    const std::size_t start = std::min(id3_size(head), file.size());
    head = file.read(start, enough);
    SoundStream stream{.codec = SoundCodec::Mp3, .start = start, .size = file.size() - start};
    if (has_tag(head, 0, "fLaC")) {
        stream.codec = SoundCodec::Flac;
    } else if (head.size() >= 4 && head[0] == 0xff && head[1] >= 0xe0) {
        trim_mp3_padding(head, stream);
    } else if (start == 0 && (head.empty() || head[0] != 0 || has_tag(head, 4, "ftyp"))) {
        return std::nullopt;  // an MP3 may begin with a tag or with zeros, but with nothing else
    }
    return stream;
}

}  // namespace murk
