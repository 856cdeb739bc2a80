// Makes converted movies from code. A bake that is given no converter takes them as they are.
#pragma once

#include <sstream>

#include "core/format.hpp"
#include "import/movie/movie_encoder.hpp"

namespace murk::test {

using MoviePainter = std::function<Rgba8(int picture, int x, int y)>;

/// `sample` gives both channels of each frame of sound, from -1 to 1.
inline ConvertedMovie make_movie(IVec2 size, int pictures, const MoviePainter& pixel,
                                 const std::function<float(int frame)>& sample = {}) {
    std::string shown;
    for (int i = 0; i < pictures; ++i) {
        shown += format_text("P6\n{} {}\n255\n", size.x, size.y);
        for (int at = 0; at < size.x * size.y; ++at) {
            const Rgba8 colour = pixel(i, at % size.x, at / size.x);
            shown.append(reinterpret_cast<const char*>(&colour), 3);
        }
    }
    Writer heard;
    for (int i = 0; sample && i < 2 * pictures * movie_sound_rate / movie_picture_rate; ++i)
        heard.put(static_cast<std::int16_t>(32767 * sample(i / 2)));
    std::istringstream picture_stream{shown}, sound_stream{std::string{text_of(heard.bytes)}};
    return encode_movie(picture_stream, sound_stream);
}

inline std::string movie_bytes(const ConvertedMovie& movie) {
    return std::string{text_of(to_bytes(movie))};
}

/// Is small, red and silent.
inline std::string plain_movie_bytes(int pictures) {
    return movie_bytes(make_movie({16, 16}, pictures, [](int, int, int) { return Rgba8{255}; }));
}

}  // namespace murk::test
