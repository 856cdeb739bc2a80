#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <array>
#include <numeric>

#include "core/format.hpp"
#include "import/binary.hpp"
#include "import/sound/formats.hpp"
#include "import/sound/vorbis_headers.hpp"

namespace murk {
namespace {

// Offsets in an Ogg page.
constexpr std::size_t page_version = 4, page_flags = 5, page_checksum = 22, page_segment_count = 26,
                      page_segments = 27;
constexpr int continued_page_flag = 1, last_page_flag = 4;

constexpr std::uint32_t most_ogg_frames = 1u << 29;  // over three hours at 48 kHz

constexpr std::array<std::uint32_t, 256> make_checksum_table() {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t sum = byte << 24;
        for (int bit = 0; bit < 8; ++bit) sum = sum << 1 ^ (sum >> 31 != 0 ? 0x04c11db7 : 0);
        table[byte] = sum;
    }
    return table;
}

std::uint32_t checksum_of(ByteView page) {
    static constexpr std::array table = make_checksum_table();
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < page.size(); ++i) {
        const bool is_checksum = i >= page_checksum && i < page_checksum + 4;
        sum = sum << 8 ^ table[sum >> 24 ^ (is_checksum ? 0 : page[i])];
    }
    return sum;
}

/// The page at the start of `bytes`; empty if it is not all there.
ByteView first_page(ByteView bytes) {
    if (bytes.size() < page_segments) return {};
    const std::size_t header = page_segments + bytes[page_segment_count];
    if (bytes.size() < header) return {};
    const std::size_t size =
        std::accumulate(bytes.begin() + page_segments, bytes.begin() + header, header);
    return size <= bytes.size() ? bytes.first(size) : ByteView{};
}

struct OggStream {
    ByteView pages;
    bool is_complete = false;
};

/// stb_vorbis checks no checksums and trusts what it reads, so it is given only sound pages.
OggStream first_stream(ByteView file, const Place& place) {
    OggStream stream;
    while (!stream.is_complete) {
        const std::size_t start = stream.pages.size();
        const ByteView page = first_page(file.subspan(start));
        if (page.empty()) break;
        if (!has_tag(page, 0, "OggS") ||
            checksum_of(page) != little_endian_at<std::uint32_t>(page, page_checksum)) {
            throw ContentError{place,
                               format_text("it is damaged near byte {}; export it again", start)};
        }
        stream = {file.first(start + page.size()), (page[page_flags] & last_page_flag) != 0};
    }
    return stream;
}

/// The three packets that a Vorbis stream begins with.
std::array<Bytes, 3> header_packets(ByteView pages, const Place& place) {
    constexpr std::size_t full_segment = 255;  // a shorter one ends its packet
    std::array<Bytes, 3> packets;
    std::size_t whole = 0;
    while (!pages.empty()) {
        const ByteView page = first_page(pages);
        const ByteView segments = page.subspan(page_segments, page[page_segment_count]);
        // Where a page is at odds with itself, stb_vorbis would read other packets than these.
        const bool continues = (page[page_flags] & continued_page_flag) != 0;
        if (page[page_version] != 0 || segments.empty() || continues == packets[whole].empty())
            break;
        std::ptrdiff_t at = page_segments + std::ssize(segments);
        for (const std::uint8_t size : segments) {
            packets[whole].insert(packets[whole].end(), page.begin() + at,
                                  page.begin() + at + size);
            at += size;
            if (size < full_segment && ++whole == packets.size()) return packets;
        }
        pages = pages.subspan(page.size());
    }
    throw bad_vorbis_header(place);
}

void check_vorbis_headers(ByteView pages, const Place& place) {
    constexpr std::size_t identity_size = 30, channels_at = 11, rate_at = 12;
    const auto [identity, comments, setup] = header_packets(pages, place);
    if (identity.size() != identity_size) throw bad_vorbis_header(place);
    check_sound_format(little_endian_at<std::uint32_t>(identity, rate_at), identity[channels_at],
                       place);
    check_vorbis_comments(comments, place);
    check_vorbis_setup(setup, identity[channels_at], place);
}

/// Decodes it all, so that what is counted is what will play.
std::uint32_t count_ogg_frames(stb_vorbis& decoder, const Place& place) {
    std::uint32_t frames = 0;
    while (const int more = stb_vorbis_get_frame_float(&decoder, nullptr, nullptr)) {
        frames += more;
        if (frames > most_ogg_frames)
            throw ContentError{place, "it is hours long; cut it into shorter sounds"};
    }
    return frames;
}

}  // namespace

Sound decode_ogg(ByteView file, const Place& place, Problems& problems) {
    const OggStream stream = first_stream(file, place);
    if (stream.pages.empty()) throw ContentError{place, "it is cut short; export it again"};
    if (!has_tag(file, page_segments + file[page_segment_count], "\x01vorbis")) {
        throw ContentError{place,
                           "this Ogg file holds Opus, FLAC or video; export it as Ogg Vorbis"};
    }
    check_vorbis_headers(stream.pages, place);
    const std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder{
        stb_vorbis_open_memory(stream.pages.data(), int(stream.pages.size()), nullptr, nullptr),
        stb_vorbis_close};
    if (!decoder) throw bad_vorbis_header(place);
    const stb_vorbis_info info = stb_vorbis_get_info(decoder.get());

    Sound sound{int(info.sample_rate), info.channels, count_ogg_frames(*decoder, place)};
    sound.vorbis.assign(stream.pages.begin(), stream.pages.end());
    if (!stream.is_complete) {
        warn_sound_is_cut_short(sound, place, problems);
    } else if (has_tag(file, stream.pages.size(), "OggS")) {
        problems.warn(place, "only the first of its chained streams plays; export it as one");
    }
    return sound;
}

}  // namespace murk
