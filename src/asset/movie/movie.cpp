#include "asset/movie/movie.hpp"

#include "asset/movie/jpeg.hpp"
#include "asset/sound.hpp"
#include "asset/vorbis.hpp"
#include "core/choice.hpp"

namespace murk {
namespace {

/// Throws BadData.
Sound decode_movie_sound(ByteView vorbis) {
    constexpr std::uint32_t frames = movie_sound_rate + movie_sound_overlap;
    VorbisDecoder decoder{vorbis};
    require(decoder.channels() == 2, "a movie's sound is not stereo");
    Sound sound{movie_sound_rate, 2, frames, std::vector<std::int16_t>(2 * frames)};
    std::array<float, 1024> block{};
    for (std::size_t done = 0, count = 1; count > 0 && done < sound.samples.size();) {
        count = std::min(2 * decoder.read(block), sound.samples.size() - done);
        // The comparison also takes care of a sample that is not a number.
        for (const float sample : std::span{block}.first(count))
            sound.samples[done++] =
                std::int16_t(32767 * (sample > -1 ? std::min(sample, 1.0f) : -1));
    }
    return sound;
}

}  // namespace

void validate(const Movie& movie) {
    require(movie.width > 0 && movie.width <= wide_columns && movie.height > 0 &&
                movie.height <= movie_lines && movie.pictures > 0 &&
                movie.pictures <= longest_movie_seconds * movie_picture_rate,
            "a movie has an impossible size");
}

std::string movie_part_entry(std::string_view movie, int index) {
    return format_text("{}{}/{:03}", movie_parts_folder, movie, index);
}

MovieReader::MovieReader(const Content& content, std::string name)
    : pack_(content.pack()), name_(std::move(name)) {
    const std::string entry = asset_entry<Movie>(name_);
    if (!pack_.has(entry))
        refuse("nothing in movies/ is called '{}'; {}", name_,
               suggest(name_, content.names<Movie>()));
    try {
        movie_ = from_bytes<Movie>(pack_.read(entry));
        validate(movie_);
    } catch (const BadData& bad) {
        pack_.report_damage(bad.what());
    }
}

const MoviePart& MovieReader::part(int index) {
    Held<MoviePart>& held = parts_[index % parts_.size()];
    if (std::exchange(held.index, index) == index) return held.value;
    held.value = {};
    const std::string entry = movie_part_entry(name_, index);
    try {
        if (pack_.has(entry)) held.value = from_bytes<MoviePart>(pack_.read(entry));
    } catch (const BadData&) {  // NOLINT(bugprone-empty-catch): the part stays empty
    }
    return held.value;
}

const Ref<Plate>& MovieReader::picture(int index, Aspect aspect) {
    const MoviePart& from = part(index / movie_picture_rate);
    ByteView scan;
    for (;; --index) {
        const auto within = static_cast<std::size_t>(index % movie_picture_rate);
        if (within < from.pictures.size()) scan = from.pictures[within];
        if (!scan.empty() || within == 0) break;
    }
    const int columns = columns_of(aspect);
    if (picture_.index == index && picture_.value->columns == columns) return picture_.value;

    Plate plate;
    plate.columns = columns;
    // It is larger than usual only for a movie that was converted for a wider picture.
    plate.width = std::max(columns, movie_.width);
    plate.height = plate.width * movie_lines / columns;
    plate.pixels.assign(static_cast<std::size_t>(plate.width) * plate.height, Rgba8{});
    const int corner =
        (plate.height - movie_.height) / 2 * plate.width + (plate.width - movie_.width) / 2;
    decode_jpeg_scan(scan, {movie_.width, movie_.height}, from.quality, &plate.pixels[corner],
                     plate.width);
    picture_ = {index, share(std::move(plate))};
    return picture_.value;
}

const Ref<Sound>& MovieReader::sound(int index) {
    Held<Ref<Sound>>& held = sounds_[index % sounds_.size()];
    if (std::exchange(held.index, index) == index) return held.value;
    held.value = nullptr;
    try {
        if (const Bytes& vorbis = part(index).vorbis; !vorbis.empty())
            held.value = share(decode_movie_sound(vorbis));
    } catch (const BadData&) {  // NOLINT(bugprone-empty-catch): the part stays silent
    }
    return held.value;
}

}  // namespace murk
