#pragma once

#include "support/programs.hpp"

namespace murk::test {

/// A game of one room, in a folder with room around it, and a cache of its own.
class SmallGameFolder : public testing::Test {
protected:
    static constexpr const char* room =
        "camera -25 0 0 0 6 12 70 c\ntrigger -50 0 -50 50 3 50 c\nspawn 0 0 0\n";

    SmallGameFolder() {
        put("game.toml", "id = 'test'\n");
        put("levels/a.room", room);
    }

    void put(const Path& name, std::string_view contents) const {
        scratch.write(game / name, contents);
    }

    void link(const Path& name, const Path& target) const {
        std::filesystem::create_directories((game / name).parent_path());
        std::filesystem::create_symlink(target, game / name);
    }

    static std::string sample(const char* name) {
        return std::string{text_of(read_file(source_folder() / "templates/fixed-camera" / name))};
    }

    [[nodiscard]] Outcome murk(const std::vector<std::string>& arguments) const {
        return run_murk(arguments, {"XDG_CACHE_HOME=" + (root / "cache").string(),
                                    "XDG_DATA_HOME=" + (root / "data").string(),
                                    "XDG_CONFIG_HOME=" + (root / "data").string(),
                                    "MURK_BLENDER=" + (root / "blender").string()});
    }

    [[nodiscard]] Outcome check() const { return murk({"check", game.string()}); }

    [[nodiscard]] Outcome build(const Path& path, std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), "build");
        flags.insert(flags.end(), {path.string(), "-o", built.string()});
        return murk(flags);
    }

    ScratchFolder scratch;
    const Path root = std::filesystem::canonical(scratch.path());
    const Path game = root / "game";
    const Path built = root / "built";
};

}  // namespace murk::test
