#include "import/sound/sound_reader.hpp"

#include "core/format.hpp"
#include "import/binary.hpp"
#include "import/sound/formats.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

std::string_view describe_other_format(ByteView file) {
    if (has_tag(file, 0, "FORM")) return "this is an AIFF file";
    if (has_tag(file, 4, "ftyp")) return "this is an MP4 or M4A file";
    return "this is no known kind of sound file";
}

Sound decode_sound(const Path& path, const Place& place, Problems& problems) {
    FileRanges ranges{path};
    if (const std::optional<SoundStream> stream = find_sound_stream(ranges, place))
        return decode_samples(ranges, *stream, place, problems);
    const Bytes file = read_source_file(path);
    if (has_tag(file, 0, "OggS")) return decode_ogg(file, place, problems);
    throw ContentError{place, format_text("{}; export it as WAV, FLAC, MP3 or Ogg Vorbis",
                                          describe_other_format(file))};
}

}  // namespace

void warn_sound_is_cut_short(const Sound& sound, const Place& place, Problems& problems) {
    if (sound.frames == 0) return;  // which is an error
    problems.warn(place,
                  format_text("it is cut short after {:.2f} s; export it again", sound.seconds()));
}

void check_sound_format(std::uint32_t rate, int channels, const Place& place) {
    if (channels < 1 || channels > 2) {
        throw ContentError{
            place, format_text("it has {} channels; export it as mono or stereo", channels)};
    }
    if (rate < 1 || rate > highest_sample_rate) {
        throw ContentError{
            place, format_text("its sample rate is {} Hz; export it at 44100 or 22050", rate)};
    }
}

void check_sound_length(std::size_t frames, const Place& place) {
    constexpr std::size_t most_frames = 1u << 29;  // over three hours at 48 kHz
    if (frames > most_frames)
        throw ContentError{place, "it is hours long; cut it into shorter sounds"};
}

Sound read_sound(const Path& path, Problems& problems) {
    const Place place{path.string()};
    Sound sound = decode_sound(path, place, problems);
    if (sound.frames == 0) throw ContentError{place, "it holds no samples; export it again"};
    return sound;
}

}  // namespace murk
