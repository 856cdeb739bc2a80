#include "cli/movie/export_movie.hpp"

#include "cli/blend/export_folder.hpp"
#include "cli/movie/run_ffmpeg.hpp"
#include "core/choice.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

/// Raise this when a change should make every movie convert again.
constexpr int movie_export_version = 1;
constexpr std::string_view converted_name = "converted.movie";

/// A video may be too large to read whole.
std::string hash_of_video(const Path& video) {
    std::ifstream file = open_file(video);
    std::string block(1 << 20, '\0');
    std::uint64_t hash = 0;
    while (const std::streamsize count = file.read(block.data(), std::ssize(block)).gcount())
        hash = hash_bytes(bytes_of(block).first(count), hash);
    return format_text("{:016x}", hash);
}

}  // namespace

Path export_movie(const Path& video, const Path& game_folder, Aspect aspect,
                  const std::function<void()>& pulse) {
    const Path game = real_path(game_folder);
    const Path folder = game / "exported/movies" / video.stem();
    Path converted = folder / converted_name;
    ExportRecord record;
    record.version = movie_export_version;
    record.blend = {(real_path(video.parent_path()) / video.filename()).lexically_relative(folder),
                    hash_of_video(video)};
    record.is_wide = aspect == Aspect::Wide;

    const std::optional<ExportRecord> earlier = read_export_record(folder);
    const char* reason = nullptr;
    if (!earlier || earlier->outputs.size() != 1) {
        reason = "it has yet to be converted";
    } else if (earlier->blend.hash != record.blend.hash) {
        reason = "it has changed since it was converted";
    } else if (earlier->outputs.front().hash != hash_of_file(converted)) {
        reason = "its copy in exported/ is damaged or missing";
    }
    const std::optional<Path> ffmpeg = find_ffmpeg();
    // An older Murk's copy, or one for another aspect, serves where it must.
    if (reason == nullptr &&
        (!ffmpeg || (earlier->version >= record.version && earlier->is_wide == record.is_wide)))
        return converted;
    if (!ffmpeg) refuse_at({video.string()}, "{}, but {}", reason, how_to_get_ffmpeg());

    refuse_links(game, folder);
    const Bytes bytes = to_bytes(convert_video(*ffmpeg, video, aspect, pulse));
    make_export_folder(folder);
    write_file(converted, bytes);
    record.outputs = {{converted_name, hash_text(bytes)}};
    write_export_record(folder, record);
    remove_stale_exports(folder, earlier, record);
    return converted;
}

}  // namespace murk
