// A movie is motion JPEG with Vorbis sound. It is cut into parts of a second, each of which is an
// entry of the pack and is decoded without the others.
#pragma once

#include "asset/content.hpp"
#include "core/tick.hpp"

namespace murk {

inline constexpr int movie_picture_rate = 15;  // a second
inline constexpr int ticks_a_movie_picture = ticks_a_second / movie_picture_rate;
inline constexpr int movie_sound_rate = 44100;  // stereo frames a second
/// A part's sound runs this many frames into the next, so that the join can be faded.
inline constexpr int movie_sound_overlap = 256;
inline constexpr int movie_lines = 240;
inline constexpr int longest_movie_seconds = 15 * 60;

struct Movie {
    int width = 0;
    int height = 0;
    int pictures = 0;

    [[nodiscard]] int parts() const {
        return (pictures + movie_picture_rate - 1) / movie_picture_rate;
    }
    [[nodiscard]] int ticks() const { return pictures * ticks_a_movie_picture; }
};

template <>
inline constexpr std::string_view asset_folder<Movie> = "movies";

struct MoviePart {
    int quality = 0;              // of its pictures, as in movie/jpeg.hpp
    std::vector<Bytes> pictures;  // JPEG scans; an empty one repeats the picture before it
    Bytes vorbis;                 // a whole Ogg file, or nothing for silence
};

void validate(const Movie& movie);

inline constexpr std::string_view movie_parts_folder = "movie_parts/";
/// A movie's entries sort in the order in which they are played.
std::string movie_part_entry(std::string_view movie, int index);

/// Decodes a movie of a pack, and holds only the parts that are playing. Data that cannot be
/// decoded gives black or silence.
class MovieReader {
public:
    /// Throws a ContentError that suggests a name if there is no such movie.
    MovieReader(const Content& content, std::string name);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const Movie& movie() const { return movie_; }

    /// Returns the picture of that number, in the middle of a black plate of this shape.
    const Ref<Plate>& picture(int index, Aspect aspect);
    /// Returns that part's sound as stereo samples, or null if it has none.
    const Ref<Sound>& sound(int index);

private:
    template <class T>
    struct Held {
        int index = -1;
        T value;
    };

    const MoviePart& part(int index);

    const Pack& pack_;
    std::string name_;
    Movie movie_;
    // Neighbours fall in different places.
    std::array<Held<MoviePart>, 3> parts_;
    std::array<Held<Ref<Sound>>, 3> sounds_;
    Held<Ref<Plate>> picture_;
};

}  // namespace murk
