#include <array>

#include "asset/vorbis.hpp"
#include "core/format.hpp"
#include "core/serial.hpp"
#include "import/binary.hpp"
#include "import/sound/formats.hpp"

namespace murk {
namespace {

struct OggStream {
    ByteView pages;
    bool is_complete = false;
};

/// The decoder would skip a damaged page without a word, so each is checked first.
OggStream first_stream(ByteView file, const Place& place) {
    VorbisState state;
    feed_ogg(state.sync, file);
    OggStream stream;
    for (ogg_page page{}; !stream.is_complete;) {
        const std::size_t start = stream.pages.size();
        const auto size = ogg_sync_pageseek(&state.sync, &page);
        if (size == 0) break;
        if (size < 0) {
            throw ContentError{place,
                               format_text("it is damaged near byte {}; export it again", start)};
        }
        if (start == 0 && !has_tag(file, page.header_len, "\x01vorbis")) {
            throw ContentError{place,
                               "this Ogg file holds Opus, FLAC or video; export it as Ogg Vorbis"};
        }
        stream = {file.first(start + size), ogg_page_eos(&page) != 0};
    }
    if (stream.pages.empty()) throw ContentError{place, "it is cut short; export it again"};
    return stream;
}

/// Decodes it all, so that what is counted is what will play.
Sound measure_vorbis(ByteView pages, const Place& place) try {
    VorbisDecoder decoder{pages};
    check_sound_format(decoder.rate(), decoder.channels(), place);
    Sound sound{int(decoder.rate()), decoder.channels()};
    std::array<float, 4096> samples{};
    while (const std::size_t more = decoder.read(samples)) {
        sound.frames += more;
        check_sound_length(sound.frames, place);
    }
    return sound;
} catch (const BadData&) {
    throw ContentError{place, "its Vorbis header is cut short or unreadable; export it again"};
}

}  // namespace

Sound decode_ogg(ByteView file, const Place& place, Problems& problems) {
    const OggStream stream = first_stream(file, place);
    Sound sound = measure_vorbis(stream.pages, place);
    sound.vorbis.assign(stream.pages.begin(), stream.pages.end());
    if (!stream.is_complete) {
        warn_sound_is_cut_short(sound, place, problems);
    } else if (has_tag(file, stream.pages.size(), "OggS")) {
        problems.warn(place, "only the first of its chained streams plays; export it as one");
    }
    return sound;
}

}  // namespace murk
