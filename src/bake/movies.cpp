#include "bake/movies.hpp"

#include "asset/script/lua_tokens.hpp"
#include "core/choice.hpp"
#include "import/movie/movie_encoder.hpp"
#include "import/source_file.hpp"

namespace murk {

void add_converted_movie(const std::string& name, const Path& video, const Path& converted,
                         BakedGame& baked) {
    ConvertedMovie read;
    try {
        read = from_bytes<ConvertedMovie>(read_source_file(converted));
        validate(read);
    } catch (const BadData& bad) {
        refuse_at({converted.string()}, "it is damaged ({}); remove it, and Murk makes it again",
                  bad.what());
    }
    const Movie& movie = read.movie;
    MovieReport report{video.string(),
                       {movie.width, movie.height},
                       static_cast<double>(movie.pictures) / movie_picture_rate};
    baked.entries[asset_entry<Movie>(name)] = to_bytes(movie);
    for (int i = 0; i < movie.parts(); ++i) {
        report.bytes += read.parts[i].size();
        baked.entries[movie_part_entry(name, i)] = std::move(read.parts[i]);
    }
    baked.movies.push_back(std::move(report));
}

void check_movie_names(const std::vector<Script>& scripts, const AssetFiles& movies,
                       Problems& problems) {
    for (const Script& script : scripts) {
        if (script.source.find("movie") == std::string::npos) continue;
        const std::vector<LuaToken> tokens = lua_tokens(script.source);
        const auto is_code = [&](std::size_t at, std::string_view text) {
            return at < tokens.size() && !tokens[at].is_string && tokens[at].text == text;
        };
        for (std::size_t i = 3; i < tokens.size(); ++i) {
            if (!tokens[i].is_string || movies.contains(tokens[i].text)) continue;
            const std::size_t call = is_code(i - 1, "(") && is_code(i + 1, ")") ? i - 1 : i;
            if (is_code(call - 3, "murk") && is_code(call - 2, ".") && is_code(call - 1, "movie")) {
                problems.error({script.file, tokens[i].line},
                               no_such_asset("movies", movies, tokens[i].text));
            }
        }
    }
}

}  // namespace murk
