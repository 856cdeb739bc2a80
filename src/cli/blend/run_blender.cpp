#include "cli/blend/run_blender.hpp"

#include <map>
#include <optional>
#include <random>

#include "cli/blend/blender_listener.hpp"
#include "core/embedded.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "import/source_file.hpp"
#include "platform/confinement.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace murk {
namespace {

/// A folder of our own with the Python in it, removed with this object.
class TemporaryFolder {
public:
    TemporaryFolder() {
        std::error_code failure;
        const Path parent = std::filesystem::temp_directory_path(failure);
        std::random_device random;
        path_ =
            std::filesystem::absolute(parent / format_text("murk-{:x}{:x}", random(), random()));
        if (failure || !std::filesystem::create_directory(path_, failure))
            throw ContentError{{}, "there is no temporary folder to export in; set TMPDIR to one"};
        std::filesystem::permissions(path_, std::filesystem::perms::owner_all, failure);
        std::filesystem::create_directory(scratch(), failure);  // or Blender says why not
    }
    ~TemporaryFolder() {
        std::error_code stays;
        std::filesystem::remove_all(path_, stays);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    /// The only part that Blender may write to.
    [[nodiscard]] Path scratch() const { return path_ / "scratch"; }
    [[nodiscard]] Path glb() const { return scratch() / "scene.glb"; }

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

std::map<std::string, std::string> variables_for(const Path& blender, const Path& scratch) {
    std::map<std::string, std::string> variables;
    for (const char* name : {"TMPDIR", "TMP", "TEMP"}) variables[name] = scratch.string();
    // A distribution's Blender adopts the first Python on PATH, and a virtual environment's lacks
    // what it needs.
    if (const std::string folders = environment_variable("PATH"); !folders.empty())
        variables["PATH"] = real_path(blender).parent_path().string() + path_separator + folders;
    return variables;
}

}  // namespace

std::optional<Path> find_blender() {
    const Path chosen = environment_variable("MURK_BLENDER");
    if (!chosen.has_parent_path()) {
        std::optional<Path> on_path = find_program(chosen.empty() ? "blender" : chosen.string());
        if (on_path || !chosen.empty()) return on_path;
    }
    for (const Path& place : chosen.empty() ? usual_blender_places() : std::vector{chosen}) {
        if (is_file(place)) return place;
    }
    return std::nullopt;
}

BlenderOutput run_blender(const BlenderJob& job) {
    const TemporaryFolder folder;
    std::vector<std::string> arguments{"--background",
                                       "--factory-startup",
                                       "--disable-autoexec",
                                       "-noaudio",
                                       "--python-exit-code",
                                       "1",
                                       "--python",
                                       folder.write_scripts().string(),
                                       "--",
                                       job.blend.string(),
                                       folder.glb().string(),
                                       job.plate_folder.string()};
    if (job.take_views) arguments.emplace_back("--views");
    if (job.is_wide) arguments.emplace_back("--wide");
    BlenderListener listener{job};
    std::optional<Process> blender;
    const auto start = [&] {
        blender.emplace(job.blender, arguments, Process::Pipe::Output,
                        variables_for(job.blender, folder.scratch()));
    };
    const auto follow_to_exit = [&] {
        while (const std::optional<std::string> line = blender->read_line()) {
            if (job.pulse) job.pulse();
            listener.hear(*line);
        }
        return blender->wait();
    };

    const bool confined = start_confined({folder.scratch(), job.plate_folder}, start);
    int status = confined ? follow_to_exit() : 0;
    // A Snap, Flatpak or AppImage needs privileges or mounts to start. The file has not been opened
    // yet, so it cannot bring this about.
    if (!listener.has_heard_script()) {
        start();
        status = follow_to_exit();
        if (confined && listener.has_heard_script()) {
            log_problem({Severity::Warning,
                         {job.blender.string()},
                         "it does not start when confined, so it was free to write anywhere; for "
                         "games that you do not trust, set MURK_BLENDER to a Blender that is not a "
                         "Snap or Flatpak"});
        }
    }
    BlenderOutput output = listener.finish(status);
    output.glb = read_file(folder.glb());
    if (job.take_views) job.take_views(folder.scratch());
    return output;
}

}  // namespace murk
