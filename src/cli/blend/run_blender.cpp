#include "cli/blend/run_blender.hpp"

#include <cstdlib>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/embedded.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/progress_bar.hpp"

namespace murk {
namespace {

constexpr std::string_view report_prefix = "@murk ";
constexpr int killed_status = 128;  // plus the signal

/// A folder of our own with the Python in it, removed with this object.
class Workshop {
public:
    Workshop() {
        std::error_code failure;
        const Path parent = std::filesystem::temp_directory_path(failure);
        std::string name = std::filesystem::absolute(parent / "murk-XXXXXX").string();
        if (failure || mkdtemp(name.data()) == nullptr) {
            throw ContentError{{}, "there is no temporary folder to export in; set TMPDIR to one"};
        }
        path_ = name;
    }
    ~Workshop() {
        std::error_code stays;
        std::filesystem::remove_all(path_, stays);
    }
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;

    [[nodiscard]] Path glb() const { return path_ / "scene.glb"; }

    [[nodiscard]] Path write_scripts() const {
        const Path package = path_ / "murk";
        std::error_code reported_by_the_write;
        std::filesystem::create_directory(package, reported_by_the_write);
        for (const EmbeddedFile& file : addon_files())
            write_file(package / file.name, bytes_of(file.text));
        return package / "headless.py";
    }

private:
    Path path_;
};

/// A distribution's Blender adopts the first Python on PATH, and a virtual environment's lacks what
/// it needs. While this lives, PATH begins with Blender's own folder.
class OwnFolderFirst {
public:
    explicit OwnFolderFirst(const Path& program) {
        const char* folders = std::getenv("PATH");
        std::error_code unknown;
        const Path own = std::filesystem::canonical(program, unknown).parent_path();
        if (folders == nullptr || unknown) return;
        before_ = folders;
        setenv("PATH", format_text("{}:{}", own.string(), *before_).c_str(), 1);
    }
    ~OwnFolderFirst() {
        if (before_) setenv("PATH", before_->c_str(), 1);
    }
    OwnFolderFirst(const OwnFolderFirst&) = delete;
    OwnFolderFirst& operator=(const OwnFolderFirst&) = delete;

private:
    std::optional<std::string> before_;
};

/// From a line of Cycles' that ends like `Sample 3/12`.
std::optional<double> samples_done_in(std::string_view line) {
    constexpr std::string_view label = "| Sample ";
    const std::size_t at = line.rfind(label);
    if (at == std::string_view::npos) return std::nullopt;
    const std::vector<std::string_view> counts = split(line.substr(at + label.size()), '/');
    const auto done = parse_number(counts.front()), total = parse_number(counts.back());
    return done && total && *total > 0 ? std::optional{*done / *total} : std::nullopt;
}

class BlenderListener {
public:
    explicit BlenderListener(const BlenderJob& job) : job_(job) {
        progress_.begin(format_text("{}: exporting with Blender", job.shown_name));
        progress_.show(0);
    }

    void hear(std::string_view line) {
        if (echoes_) log_line(line);
        if (line.starts_with(report_prefix)) {
            const auto json = nlohmann::json::parse(line.substr(report_prefix.size()), {}, false);
            if (json.is_object()) take_report(json);
        } else if (const std::optional<double> samples = samples_done_in(line)) {
            if (plates_ > 0) progress_.show((plates_done_ + *samples) / plates_);
        } else if (!trim(line).empty()) {
            last_line_ = trim(line);
        }
    }

    BlenderOutput finish(int status) {
        if (error_) throw ContentError{error_->place, error_->message};
        // Once all is written, how Blender shuts down does not matter.
        if (!finished_) throw ContentError{{job_.shown_name}, why_unfinished(status)};
        return std::move(output_);
    }

private:
    void take_report(const nlohmann::json& report) {
        const auto text = [&](const char* key) { return report.value(key, std::string{}); };
        const std::string kind = text("kind");
        if (kind == "started") {
            version_ = text("version");
        } else if (kind == "source") {
            const Path file = text("path");
            output_.sources.push_back({{file, hash_of_file(file)}, report.value("relative", true)});
        } else if (kind == "warning") {
            output_.warnings.push_back(
                {Severity::Warning, {"", 0, text("object")}, text("message")});
        } else if (kind == "error") {
            error_ = {Severity::Error, {job_.shown_name, 0, text("object")}, text("message")};
        } else if (kind == "render") {
            begin_plate(text("camera"), report.value("done", 0), report.value("total", 1));
        } else if (kind == "finished") {
            for (const std::string& name : report.value("pictures", std::vector<std::string>{}))
                output_.pictures.emplace_back(name);
            finished_ = true;
        }
    }

    void begin_plate(const std::string& camera, int done, int total) {
        plates_done_ = done;
        plates_ = total;
        progress_.begin(format_text("{}: rendering camera '{}' ({} of {})", job_.shown_name, camera,
                                    done + 1, total));
        progress_.show(static_cast<double>(done) / total);
    }

    [[nodiscard]] std::string why_unfinished(int status) const {
        const std::string how = status > killed_status ? strsignal(status - killed_status)
                                                       : format_text("exit status {}", status);
        if (version_.empty()) {
            return format_text(
                "{} did not start as Blender should ({}{}{:.200}); set MURK_BLENDER to Blender "
                "3.4 or later",
                job_.blender.string(), how, last_line_.empty() ? "" : ": ", last_line_);
        }
        return format_text(
            "Blender {} crashed or was stopped ({}); {}. MURK_BLENDER_LOG=1 shows its messages",
            version_, how,
            plates_ > 0 ? "it may be short of memory, and finished plates are kept for another try"
                        : "the file may be damaged or from a newer Blender, so try opening it");
    }

    const BlenderJob& job_;
    bool echoes_ = std::getenv("MURK_BLENDER_LOG") != nullptr;
    ProgressBar progress_{ProgressBar::Pace::Slow};
    BlenderOutput output_;
    std::optional<Problem> error_;
    std::string version_;
    std::string last_line_;
    int plates_done_ = 0;
    int plates_ = 0;
    bool finished_ = false;
};

}  // namespace

std::optional<Path> find_blender() {
    const char* chosen = std::getenv("MURK_BLENDER");
    if (chosen == nullptr || *chosen == '\0') return find_program("blender");
    if (!Path{chosen}.has_parent_path()) return find_program(chosen);
    std::error_code missing;
    return std::filesystem::is_regular_file(chosen, missing) ? std::optional<Path>{chosen}
                                                             : std::nullopt;
}

BlenderOutput run_blender(const BlenderJob& job) {
    const Workshop workshop;
    const OwnFolderFirst search_order{job.blender};
    BlenderListener listener{job};
    Process blender{job.blender,
                    {"--background", "--factory-startup", "--disable-autoexec", "-noaudio",
                     "--python-exit-code", "1", "--python", workshop.write_scripts().string(), "--",
                     job.blend.string(), workshop.glb().string(), job.plate_folder.string()},
                    Process::Pipe::Output};
    while (const std::optional<std::string> line = blender.read_line()) {
        if (job.pulse) job.pulse();
        listener.hear(*line);
    }
    BlenderOutput output = listener.finish(blender.wait());
    output.glb = read_file(workshop.glb());
    return output;
}

}  // namespace murk
