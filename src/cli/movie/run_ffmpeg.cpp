#include "cli/movie/run_ffmpeg.hpp"

#include "cli/temporary_folder.hpp"
#include "core/choice.hpp"
#include "import/source_file.hpp"
#include "platform/process.hpp"
#include "platform/progress_bar.hpp"

namespace murk {
namespace {

/// Returns ffmpeg's name for the file's container. Left to guess, ffmpeg would also take a
/// playlist with a video's extension, and open whatever files and addresses that names.
std::string container_of(const Path& video) {
    std::string start(64, '\0');
    if (open_file(video).read(start.data(), std::ssize(start)).gcount() == 0 ||
        start.starts_with("version https://git-lfs"))
        read_source_file(video);  // for its message
    if (start.starts_with("\x1a\x45\xdf\xa3")) return "matroska";
    if (start.starts_with("RIFF") && start.substr(8, 3) == "AVI") return "avi";
    if (start.starts_with("OggS")) return "ogg";
    if (start.starts_with("GIF8")) return "gif";
    for (const std::string_view box : {"ftyp", "moov", "mdat", "free", "skip", "wide", "pnot"}) {
        if (start.substr(4, 4) == box) return "mov";
    }
    refuse_at({video.string()},
              "this is not an MP4, QuickTime, Matroska, WebM, AVI, Ogg or GIF file, whatever its "
              "name; export it as an MP4");
}

/// Reads a time such as "00:01:30.50" from the start of `text`.
std::optional<double> seconds_in_timecode(std::string_view text) {
    double seconds = 0;
    for (const std::string_view field : split(text.substr(0, text.find(',')), ':')) {
        const std::optional<double> number = parse_number(field);
        if (!number) return std::nullopt;
        seconds = seconds * 60 + *number;
    }
    return seconds;
}

/// ffmpeg turns the picture upright before this. `dar` allows for pixels that are not square.
std::string picture_filter(Aspect aspect) {
    return format_text(
        "fps={0}:start_time=0:eof_action=pass,"
        "scale=w='2*max(1,round(min({1},{2}*dar)/2))':h='2*max(1,round(min({2},{1}/dar)/2))'"
        ":flags=bicubic+accurate_rnd+full_chroma_int+bitexact,"
        "format=gbrap,premultiply=inplace=1,format=rgb24",
        movie_picture_rate, columns_of(aspect), movie_lines);
}

class VideoConversion {
public:
    VideoConversion(const Path& ffmpeg, const Path& video, const std::function<void()>& pulse)
        : ffmpeg_(ffmpeg), video_(video), pulse_(pulse), container_(container_of(video)) {}

    ConvertedMovie convert(Aspect aspect) {
        progress_.begin(video_.string() + ": converting");
        // With no output, it lists the streams and fails.
        const int status = run({}, [&](std::string_view line) { hear_of_contents(line); });
        if (!is_opened_) refuse_failure(status);
        if (!has_picture_) refuse_at(place(), "it has no picture; a sound belongs in sounds/");

        const TemporaryFolder folder;
        const Path pictures = folder.path() / "pictures", sound = folder.path() / "sound";
        decode(aspect, pictures, sound);
        const auto show_encoded = [&](int seconds) {
            pulse_();
            progress_.show(0.5 + fraction_at(seconds) / 2);
        };
        std::ifstream picture_stream{pictures, std::ios::binary},
            sound_stream{sound, std::ios::binary};
        try {
            return encode_movie(picture_stream, sound_stream, show_encoded);
        } catch (const BadData& bad) {
            refuse_at(place(), "it cannot be converted, since {}; export it again", bad.what());
        }
    }

private:
    [[nodiscard]] Place place() const { return {video_.string()}; }
    [[nodiscard]] double fraction_at(double seconds) const {
        return std::min(seconds / std::max(seconds_, 1.0), 1.0);
    }

    void hear_of_contents(std::string_view line) {
        constexpr std::string_view duration = "  Duration: ";
        if (line.starts_with(duration)) {
            is_opened_ = true;
            seconds_ = seconds_in_timecode(line.substr(duration.size())).value_or(0);
            refuse_if_too_long(seconds_);
        }
        if (!trim(line).starts_with("Stream #0:")) return;
        const auto says = [&](std::string_view words) { return line.find(words) != line.npos; };
        has_picture_ |= says(": Video: ") && !says("(attached pic)");
        has_sound_ |= says(": Audio: ") && !says(": Audio: none");
    }

    void decode(Aspect aspect, const Path& pictures, const Path& sound) {
        // A file may be longer than it says, so each output has a limit too.
        const std::string limit = std::to_string(longest_movie_seconds + 1);
        std::vector<std::string> outputs{"-loglevel",
                                         "error",
                                         "-progress",
                                         "pipe:1",
                                         "-map",
                                         "0:V:0",
                                         "-vf",
                                         picture_filter(aspect),
                                         "-t",
                                         limit,
                                         "-c:v",
                                         "ppm",
                                         "-f",
                                         "image2pipe",
                                         "file:" + pictures.string()};
        if (has_sound_) {
            // This pads or trims the sound to its timestamps, as `fps` does the pictures.
            const std::string filter = format_text(
                "aresample={}:async=1:min_hard_comp=0.02:first_pts=0", movie_sound_rate);
            outputs.insert(outputs.end(), {"-map", "0:a:0", "-af", filter, "-ac", "2", "-t", limit,
                                           "-f", "s16le", "file:" + sound.string()});
        }
        const int status = run(outputs, [&](std::string_view line) {
            constexpr std::string_view time = "out_time=";
            if (!line.starts_with(time)) return;
            const double seconds = seconds_in_timecode(line.substr(time.size())).value_or(0);
            refuse_if_too_long(seconds);
            progress_.show(fraction_at(seconds) / 2);
        });
        if (status != 0) refuse_failure(status);
    }

    /// Returns the exit status.
    int run(const std::vector<std::string>& outputs,
            const std::function<void(std::string_view line)>& hear) {
        // After "file:", nothing in a name is taken for an option or a protocol.
        const std::string input = "file:" + std::filesystem::absolute(video_).string();
        std::vector<std::string> arguments{"-hide_banner", "-nostdin",
                                           "-nostats",     "-protocol_whitelist",
                                           "file",         "-format_whitelist",
                                           container_,     "-f",
                                           container_,     "-i",
                                           input};
        arguments.insert(arguments.end(), outputs.begin(), outputs.end());
        Process process{ffmpeg_, arguments, Process::Pipe::Output, {{"AV_LOG_FORCE_NOCOLOR", "1"}}};
        complaint_.clear();
        while (const std::optional<std::string> line = process.read_line()) {
            pulse_();
            hear(*line);
            const bool is_progress = line->find('=') < line->find(' ');
            if (!is_progress) complaint_ = replace_all(trim(*line), input + ": ", "");
        }
        return process.wait();
    }

    void refuse_if_too_long(double seconds) const {
        if (seconds <= longest_movie_seconds) return;
        refuse_at(place(), "a movie may last {} minutes; cut this one into shorter ones",
                  longest_movie_seconds / 60);
    }

    [[noreturn]] void refuse_failure(int status) const {
        refuse_at(place(), "ffmpeg could not convert it ({:.200}); export it again as an MP4",
                  complaint_.empty() ? describe_exit(status) : complaint_);
    }

    const Path& ffmpeg_;
    const Path& video_;
    const std::function<void()>& pulse_;
    std::string container_;
    ProgressBar progress_;
    std::string complaint_;  // the last thing that ffmpeg said
    double seconds_ = 0;     // 0 if the file does not say
    bool is_opened_ = false, has_picture_ = false, has_sound_ = false;
};

}  // namespace

std::optional<Path> find_ffmpeg() {
    const Path chosen = environment_variable("MURK_FFMPEG");
    if (!chosen.has_parent_path()) return find_program(chosen.empty() ? "ffmpeg" : chosen.string());
    return is_file(chosen) ? std::optional{chosen} : std::nullopt;
}

std::string how_to_get_ffmpeg() {
    const std::string chosen = environment_variable("MURK_FFMPEG");
    if (chosen.empty())
        return "ffmpeg was not found; install it, or set MURK_FFMPEG to the program";
    return format_text("there is no ffmpeg at '{}'; correct MURK_FFMPEG, or unset it", chosen);
}

ConvertedMovie convert_video(const Path& ffmpeg, const Path& video, Aspect aspect,
                             const std::function<void()>& pulse) {
    return VideoConversion{ffmpeg, video, pulse}.convert(aspect);
}

}  // namespace murk
