// From a game's files to the entries of its pack.
#pragma once

#include <functional>

#include "asset/content.hpp"

namespace murk {

class BakeStore;

/// What Blender made of a .blend, and the files that it read to do so.
struct ExportedBlend {
    Path scene;                 // a GLB, with any plates and depth images beside it
    std::vector<Path> inputs;   // the .blend, its linked libraries and its external textures
    std::vector<Path> missing;  // those of the inputs that Blender did not find
};

struct BakeRequest {
    Path path;  // a game folder or a bare file
    std::vector<Assignment> overrides;
    /// Bakes only this level; "" is the game's first.
    std::optional<std::string> only_level;
    bool light = true;  // false is quick, and enough for checking
    /// Running Blender is the caller's business. The folder is empty for a bare file.
    std::function<ExportedBlend(const Path& blend, const Path& game_folder)> export_blend;
    BakeStore* store = nullptr;  // earlier results, which give the same bytes sooner
    /// A level that is not in the store gets quick light, and no paths for enemies.
    bool draft = false;
    /// Told of each file that has to be baked, and how much of the game is done. It may throw
    /// anything but a ContentError to stop the bake.
    std::function<void(const Path& file, double done)> on_bake;
    /// Settings that hold unless game.toml gives them too.
    std::vector<Assignment> defaults;
    /// Running ffmpeg is the caller's business. This returns the file that holds the video as a
    /// ConvertedMovie.
    std::function<Path(const Path& video, const Path& game_folder, Aspect aspect)> export_movie;
};

/// Of a plate that pans or changes.
struct PlateReport {
    std::string camera;
    IVec2 size;
    Vec2 pan;  // degrees of yaw and pitch
    std::vector<std::string> flags;
    std::uint32_t loop_pictures = 0;
};

/// A level or a model as it was authored.
struct AssetReport {
    struct Entity {
        std::string kind;
        std::string name;
        Vec3 position;
    };

    std::string file;
    std::size_t triangles = 0;
    Aabb bounds;
    std::vector<std::string> clips;
    std::vector<Entity> entities;
    std::vector<Camera> cameras;
    float scale = 1;  // metres in one unit of `bounds`
    std::vector<PlateReport> plates;
};

struct MovieReport {
    std::string file;
    IVec2 size;  // pixels
    double seconds = 0;
    std::size_t bytes = 0;  // in the pack, with its sound
};

struct BakedGame {
    PackEntries entries;           // of no use if there were errors
    std::optional<GameInfo> info;  // as among the entries; empty if the bake stopped short
    std::vector<AssetReport> assets;
    std::vector<Script> scripts;   // under their full paths, for checking
    std::vector<Path> inputs;      // every file and folder that was read
    std::vector<Path> used_files;  // all that went into the game, exports and their sources too
    bool is_draft = false;         // baking without `draft` would give something better
    std::vector<MovieReport> movies;
};

/// Carries on past a bad file, so that all of them are listed in `problems`.
BakedGame bake_game(const BakeRequest& request, Problems& problems);

}  // namespace murk
