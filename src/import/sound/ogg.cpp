#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <array>

#include "asset/ogg/ogg_page.hpp"
#include "asset/ogg/vorbis_headers.hpp"
#include "core/format.hpp"
#include "core/serial.hpp"
#include "import/binary.hpp"
#include "import/sound/formats.hpp"

namespace murk {
namespace {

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
        const bool is_checksum = i >= ogg::page_checksum && i < ogg::page_checksum + 4;
        sum = sum << 8 ^ table[sum >> 24 ^ (is_checksum ? 0 : page[i])];
    }
    return sum;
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
        const ByteView page = ogg::first_page(file.subspan(start));
        if (page.empty()) break;
        if (!has_tag(page, 0, "OggS") ||
            checksum_of(page) != little_endian_at<std::uint32_t>(page, ogg::page_checksum)) {
            throw ContentError{place,
                               format_text("it is damaged near byte {}; export it again", start)};
        }
        stream = {file.first(start + page.size()),
                  (page[ogg::page_flags] & ogg::last_page_flag) != 0};
    }
    return stream;
}

ContentError bad_vorbis_header(const Place& place) {
    return {place, "its Vorbis header is cut short or unreadable; export it again"};
}

void check_vorbis(ByteView pages, const Place& place) {
    try {
        const VorbisHeaders headers{pages};
        check_sound_format(headers.rate(), headers.channels(), place);
        headers.validate();
    } catch (const BadData&) {
        throw bad_vorbis_header(place);
    }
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
    if (!has_tag(file, ogg::page_segments + file[ogg::page_segment_count], "\x01vorbis")) {
        throw ContentError{place,
                           "this Ogg file holds Opus, FLAC or video; export it as Ogg Vorbis"};
    }
    check_vorbis(stream.pages, place);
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
