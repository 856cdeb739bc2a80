#include "player/video.hpp"

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/tick.hpp"

namespace murk {

Video::Video(Path path, IVec2 size, int ticks_a_picture)
    : path_(std::move(path)),
      // A full path cannot be taken for one of ffmpeg's options or protocols.
      draft_(std::filesystem::absolute(path_).replace_extension(".part" + extension_of(path_))) {
    const std::optional<Path> ffmpeg = find_program("ffmpeg");
    if (!ffmpeg) {
        throw ContentError{
            {path_.string()},
            "writing a video needs ffmpeg; install it, or save pictures with --shots"};
    }
    std::error_code left_to_ffmpeg;
    std::filesystem::create_directories(draft_.parent_path(), left_to_ffmpeg);
    const char* filter = extension_of(path_) == ".gif"
                             ? "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
                             : "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p";
    encoder_.emplace(*ffmpeg,
                     std::vector<std::string>{
                         "-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgb0",
                         "-video_size", format_text("{}x{}", size.x, size.y), "-framerate",
                         format_text("{}/{}", ticks_a_second, ticks_a_picture), "-i", "-",
                         "-filter_complex", filter, draft_.string()},
                     Process::Pipe::Input);
}

Video::~Video() {
    encoder_.reset();
    std::error_code never_made;
    std::filesystem::remove(draft_, never_made);
}

void Video::add(const Picture& picture) {
    const ByteView bytes{reinterpret_cast<const std::uint8_t*>(picture.pixels.data()),
                         picture.pixels.size() * sizeof(Rgba8)};
    if (!encoder_->write(bytes)) finish();
}

void Video::finish() {
    if (encoder_->wait() != 0) {
        throw ContentError{{path_.string()},
                           "ffmpeg could not write it; name a .gif or .mp4 file in a folder that "
                           "can be written to"};
    }
    std::filesystem::rename(draft_, path_);
}

}  // namespace murk
