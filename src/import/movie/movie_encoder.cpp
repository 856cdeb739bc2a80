#include "import/movie/movie_encoder.hpp"

#include "asset/movie/jpeg.hpp"
#include "core/parallel.hpp"
#include "import/sound/vorbis_encoder.hpp"

namespace murk {
namespace {

constexpr int sound_frames_a_picture = movie_sound_rate / movie_picture_rate;

/// A second of a movie, as it was given.
struct RawMoviePart {
    std::vector<Bytes> pictures;  // red, green and blue
    std::vector<std::int16_t> samples;
};

class RawMovieReader {
public:
    RawMovieReader(std::istream& pictures, std::istream& sound)
        : pictures_(pictures), sound_(sound) {}

    /// It has no pictures once the movie is over.
    RawMoviePart next() {
        constexpr std::size_t second = 2 * movie_sound_rate;
        const std::size_t kept = samples_.size();
        samples_.resize(second + 2 * movie_sound_overlap);
        sound_.read(reinterpret_cast<char*>(&samples_[kept]),
                    static_cast<std::streamsize>(2 * (samples_.size() - kept)));
        samples_.resize(kept + sound_.gcount() / 4 * 2);
        RawMoviePart part{{}, samples_};
        samples_.erase(samples_.begin(),
                       samples_.begin() + std::ptrdiff_t(std::min(second, samples_.size())));

        // To the nearest, since encoders pad a sound with a little silence.
        const std::size_t heard =
            (part.samples.size() / 2 + sound_frames_a_picture / 2) / sound_frames_a_picture;
        while (part.pictures.size() < movie_picture_rate &&
               (read_picture() || part.pictures.size() < heard))
            part.pictures.push_back(picture_);
        part.samples.resize(
            std::min(part.samples.size(),
                     2 * (part.pictures.size() * sound_frames_a_picture + movie_sound_overlap)));
        return part;
    }

    Movie movie;

private:
    /// At the end, the last picture stays.
    bool read_picture() {
        std::string format;
        Movie read{.pictures = 1};
        int brightest = 0;
        if (!(pictures_ >> format >> read.width >> read.height >> brightest)) {
            require(!picture_.empty(), "it has no picture");
            return false;
        }
        validate(read);
        if (picture_.empty()) movie = {read.width, read.height};
        picture_.resize(std::size_t{3} * movie.width * movie.height);
        pictures_.ignore().read(reinterpret_cast<char*>(picture_.data()), std::ssize(picture_));
        require(format == "P6" && brightest == 255 && read.width == movie.width &&
                    read.height == movie.height && pictures_.good(),
                "its pictures are not all alike");
        return true;
    }

    std::istream& pictures_;
    std::istream& sound_;
    Bytes picture_;
    std::vector<std::int16_t> samples_;  // read, and not yet passed
};

/// Gives each square of `side` pixels its mean colour.
Bytes with_larger_pixels(Bytes rgb, IVec2 size, int side) {
    for (int top = 0; side > 1 && top < size.y; top += side) {
        for (int left = 0; left < size.x; left += side) {
            const int width = std::min(side, size.x - left), height = std::min(side, size.y - top);
            const int count = width * height;
            for (int channel = 0; channel < 3; ++channel) {
                const auto value = [&](int i) -> std::uint8_t& {
                    return rgb[3 * ((top + i / width) * size.x + left + i % width) + channel];
                };
                int sum = 0;
                for (int i = 0; i < count; ++i) sum += value(i);
                for (int i = 0; i < count; ++i) value(i) = static_cast<std::uint8_t>(sum / count);
            }
        }
    }
    return rgb;
}

struct MovieGrade {
    int quality;
    int pixel_side = 1;
};

/// From the best down. Noise fits at no quality, and so is given fewer pixels.
constexpr std::array<MovieGrade, 17> movie_grades{{{best_jpeg_quality},
                                                   {85},
                                                   {80},
                                                   {75},
                                                   {70},
                                                   {62},
                                                   {55},
                                                   {48},
                                                   {40},
                                                   {32},
                                                   {25},
                                                   {18},
                                                   {12},
                                                   {8},
                                                   {15, 4},
                                                   {30, 8},
                                                   {10, 16}}};

Bytes encode_movie_sound(const std::vector<std::int16_t>& samples) {
    if (std::ranges::all_of(samples, [](std::int16_t sample) { return sample == 0; })) return {};
    const std::unique_ptr<VorbisEncoder> encoder = VorbisEncoder::create(movie_sound_rate, 2);
    encoder->add(samples);
    return encoder->finish();
}

/// All its pictures get the best grade at which they fit.
Bytes encode_movie_part(const RawMoviePart& raw, IVec2 size) {
    const std::size_t count = raw.pictures.size(), budget = count * movie_bytes_a_picture;
    const Bytes vorbis = encode_movie_sound(raw.samples);
    Bytes best;
    const auto is_too_large = [&](const MovieGrade& grade) {
        MoviePart part{grade.quality, std::vector<Bytes>(count), vorbis};
        for (std::size_t i = 0, used = vorbis.size(); i < count; ++i) {
            if (i > 0 && raw.pictures[i] == raw.pictures[i - 1]) continue;
            part.pictures[i] = encode_jpeg_scan(
                with_larger_pixels(raw.pictures[i], size, grade.pixel_side), size, grade.quality);
            used += part.pictures[i].size();
            if (used > budget) return true;
        }
        Bytes bytes = to_bytes(part);
        if (bytes.size() > budget) return true;
        best = std::move(bytes);
        return false;
    };
    // The search tries only better grades after one that fits.
    if (is_too_large(movie_grades.front()))
        (void)std::partition_point(movie_grades.begin() + 1, movie_grades.end(), is_too_large);
    if (!best.empty()) return best;
    // Only a last part of a picture or two can be crowded out by the header of its sound.
    require(!vorbis.empty(), "it cannot be made small enough");
    return encode_movie_part({raw.pictures}, size);
}

}  // namespace

void validate(const ConvertedMovie& converted) {
    const Movie& movie = converted.movie;
    validate(movie);
    require(std::ssize(converted.parts) == movie.parts(), "a movie is not the length it claims");
    std::size_t size = 0;
    for (const Bytes& part : converted.parts) size += part.size();
    require(size <= movie.pictures * movie_bytes_a_picture, "a movie is too large for its length");
}

ConvertedMovie encode_movie(std::istream& pictures, std::istream& sound,
                            const std::function<void(int seconds)>& pulse) {
    constexpr std::size_t parts_at_once = 8;
    RawMovieReader reader{pictures, sound};
    Movie& movie = reader.movie;
    std::vector<Bytes> parts;
    for (bool is_over = false; !is_over;) {
        std::vector<RawMoviePart> raw;
        while (raw.size() < parts_at_once && !is_over) {
            RawMoviePart part = reader.next();
            movie.pictures += static_cast<int>(part.pictures.size());
            is_over = part.pictures.size() < movie_picture_rate;
            if (!part.pictures.empty()) raw.push_back(std::move(part));
        }
        validate(movie);
        const std::size_t first = parts.size();
        parts.resize(first + raw.size());
        parallel_for(raw.size(), [&](std::size_t i) {
            parts[first + i] = encode_movie_part(raw[i], {movie.width, movie.height});
        });
        if (pulse) pulse(static_cast<int>(parts.size()));
    }
    return {movie, std::move(parts)};
}

}  // namespace murk
