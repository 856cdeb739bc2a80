#pragma once

#include "import/scene_file.hpp"
#include "platform/process.hpp"
#include "support/programs.hpp"

namespace murk::test {

inline const SourceNode& node_named(const SourceScene& scene, std::string_view name) {
    const auto found = std::ranges::find(scene.nodes, name, &SourceNode::name);
    return scene.nodes.at(found - scene.nodes.begin());
}

/// Runs Murk with a cache of the test's own.
class BlendFiles : public testing::Test {
protected:
    [[nodiscard]] Outcome murk(const std::vector<std::string>& arguments,
                               std::vector<std::string> environment = {}) const {
        environment.push_back("XDG_CACHE_HOME=" + cache.path().string());
        return run_murk(arguments, environment);
    }

    [[nodiscard]] Outcome check_without_blender(const Path& path) const {
        return murk({"check", path.string()}, {"MURK_BLENDER=", "PATH=/nowhere"});
    }

    /// The files with this extension anywhere under `root`, in order.
    static std::vector<Path> files_under(const Path& root, std::string_view extension) {
        std::vector<Path> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{root}) {
            if (entry.path().extension() == extension) files.push_back(entry.path());
        }
        std::ranges::sort(files);
        return files;
    }

    static SourceScene exported_scene(const Path& root) {
        Problems problems;
        return read_scene(files_under(root, ".glb").at(0), problems);
    }

    ScratchFolder folder;
    ScratchFolder cache;
};

class RealBlender : public BlendFiles {
protected:
    void SetUp() override {
        const char* chosen = std::getenv("MURK_BLENDER");
        const std::optional<Path> found = chosen ? Path{chosen} : find_program("blender");
        if (!found) GTEST_SKIP() << "Blender is not installed";
        blender = *found;
    }

    /// Runs a script of this folder, and returns what it printed. `then` are more of Blender's own
    /// arguments, which it acts on if the script succeeds.
    std::string run_script(const char* name, const std::vector<std::string>& arguments,
                           std::vector<std::string> environment = {},
                           const std::vector<std::string>& then = {}) const {
        std::vector<std::string> words{"-b", "--factory-startup", "--python-exit-code", "1", "-P"};
        words.push_back((source_folder() / "tests/blender" / name).string());
        words.insert(words.end(), then.begin(), then.end());
        words.emplace_back("--");
        words.insert(words.end(), arguments.begin(), arguments.end());
        // On the full PATH, Blender might adopt a virtual environment's Python.
        environment.push_back("PATH=" + blender.parent_path().string());
        const Outcome outcome = run_program(blender, words, environment);
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
        return outcome.out;
    }

    /// One of the functions of scenes.py.
    void make(const std::string& scene) const {
        run_script("scenes.py", {scene, folder.path().string()});
    }

    [[nodiscard]] nlohmann::json answers() const {
        return nlohmann::json::parse(read_text_file(folder / "answers.json"));
    }

    Path blender;
};

}  // namespace murk::test
