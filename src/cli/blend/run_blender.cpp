#include "cli/blend/run_blender.hpp"

#include <map>
#include <optional>

#include "cli/blend/blender_listener.hpp"
#include "cli/temporary_folder.hpp"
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
class BlenderFolder {
public:
    BlenderFolder() {
        std::error_code reported_by_blender;
        std::filesystem::create_directory(scratch(), reported_by_blender);
    }

    /// The only part that Blender may write to.
    [[nodiscard]] Path scratch() const { return folder_.path() / "scratch"; }
    [[nodiscard]] Path glb() const { return scratch() / "scene.glb"; }

    [[nodiscard]] Path write_scripts() const {
        const Path package = folder_.path() / "murk";
        std::error_code reported_by_the_write;
        std::filesystem::create_directory(package, reported_by_the_write);
        for (const EmbeddedFile& file : addon_files())
            write_file(package / file.name, bytes_of(file.text));
        return package / "headless.py";
    }

private:
    TemporaryFolder folder_;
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
    const BlenderFolder folder;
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
