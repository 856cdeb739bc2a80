#include "cli/blend/run_blender.hpp"

#include <unistd.h>

#include <cstdlib>
#include <map>

#include "cli/blend/blender_listener.hpp"
#include "cli/blend/confinement.hpp"
#include "core/embedded.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace murk {
namespace {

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
        std::filesystem::create_directory(scratch(), failure);  // or Blender says why not
    }
    ~Workshop() {
        std::error_code stays;
        std::filesystem::remove_all(path_, stays);
    }
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;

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

/// Ours, with a few changes, as `NAME=VALUE`.
std::vector<std::string> environment_for(const Path& blender, const Path& scratch) {
    std::map<std::string, std::string> changes{{"TMPDIR", scratch.string()},
                                               {"TMP", scratch.string()}};
    // A distribution's Blender adopts the first Python on PATH, and a virtual environment's lacks
    // what it needs.
    std::error_code unknown;
    const Path own = std::filesystem::canonical(blender, unknown).parent_path();
    if (const char* folders = std::getenv("PATH"); folders != nullptr && !unknown)
        changes["PATH"] = format_text("{}:{}", own.string(), folders);

    std::vector<std::string> variables;
    for (char* const* each = environ; *each != nullptr; ++each) {
        const std::string variable = *each;
        if (!changes.contains(variable.substr(0, variable.find('='))))
            variables.push_back(variable);
    }
    for (const auto& [name, value] : changes)
        variables.push_back(format_text("{}={}", name, value));
    return variables;
}

class BlenderRun {
public:
    explicit BlenderRun(const BlenderJob& job) : job_(job), listener_(job) {}

    BlenderOutput run() {
        const bool confined =
            start_confined({workshop_.scratch(), job_.plate_folder}, [this] { start(); });
        int status = confined ? follow() : 0;
        // A Snap, Flatpak or AppImage needs privileges or mounts to start. The file has not been
        // opened yet, so it cannot bring this about.
        if (!listener_.has_heard_script()) {
            start();
            status = follow();
            if (confined && listener_.has_heard_script()) warn_of_freedom();
        }
        BlenderOutput output = listener_.finish(status);
        output.glb = read_file(workshop_.glb());
        if (job_.take_views) job_.take_views(workshop_.scratch());
        return output;
    }

private:
    void start() {
        std::vector<std::string> variables = environment_for(job_.blender, workshop_.scratch());
        std::vector<char*> environment(variables.size() + 1);
        for (std::size_t i = 0; i < variables.size(); ++i) environment[i] = variables[i].data();
        std::vector<std::string> arguments{
            "--background",      "--factory-startup",      "--disable-autoexec",
            "-noaudio",          "--python-exit-code",     "1",
            "--python",          script_.string(),         "--",
            job_.blend.string(), workshop_.glb().string(), job_.plate_folder.string()};
        if (job_.take_views) arguments.emplace_back("--views");
        blender_ = std::make_unique<Process>(job_.blender, arguments, Process::Pipe::Output,
                                             environment.data());
    }

    /// To its end. Gives the exit status.
    int follow() {
        while (const std::optional<std::string> line = blender_->read_line()) {
            if (job_.pulse) job_.pulse();
            listener_.hear(*line);
        }
        return blender_->wait();
    }

    void warn_of_freedom() const {
        log_problem(
            {Severity::Warning,
             {job_.blender.string()},
             "it does not start when confined, so it was free to write anywhere; for games that "
             "you do not trust, set MURK_BLENDER to a Blender that is not a Snap or Flatpak"});
    }

    const BlenderJob& job_;
    Workshop workshop_;
    Path script_ = workshop_.write_scripts();
    BlenderListener listener_;
    std::unique_ptr<Process> blender_;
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
    return BlenderRun{job}.run();
}

}  // namespace murk
