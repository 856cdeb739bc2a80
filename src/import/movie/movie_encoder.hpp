// Compresses raw pictures and sound into a movie's parts.
#pragma once

#include <istream>

#include "asset/movie/movie.hpp"

namespace murk {

/// A part is given this many bytes for each of its pictures, sound and all. That is 140 KB a
/// second, which leaves the rest of 150 to the pack's own table.
inline constexpr std::size_t movie_bytes_a_picture = 140'000 / movie_picture_rate;

struct ConvertedMovie {
    Movie movie;
    std::vector<Bytes> parts;  // each is a MoviePart
};

void validate(const ConvertedMovie& converted);

/// `pictures` are binary PPM files of one size, end to end, and `sound` is 16-bit stereo samples,
/// both at a movie's rates. The movie lasts as long as the longer. `pulse` is called after each few
/// seconds of it. Throws BadData.
ConvertedMovie encode_movie(std::istream& pictures, std::istream& sound,
                            const std::function<void(int seconds)>& pulse = {});

}  // namespace murk
