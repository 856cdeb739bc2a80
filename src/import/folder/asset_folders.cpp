// The folders of a game that hold assets, and the files that each takes.

#include <algorithm>

#include "core/text.hpp"
#include "import/folder/game_folder.hpp"
#include "import/image/image.hpp"
#include "import/scene_file.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

bool is_sound_file(const Path& file) {
    return has_extension(file, {".wav", ".ogg", ".flac", ".mp3"});
}

bool is_font_file(const Path& file) {
    return has_extension(file, {".fnt", ".ttf", ".otf"});
}

bool is_movie_file(const Path& file) {
    return has_extension(file, {".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".ogv", ".gif"});
}

bool is_script_file(const Path& file) {
    return has_extension(file, {".lua"});
}

constexpr AssetFolder every_asset_folder[] = {
    {"levels", &GameSource::levels, is_scene_or_blend, ".blend, .glb, .gltf, .fbx, .obj and .room",
     true},
    {"models", &GameSource::models, is_scene_or_blend, ".blend, .glb, .gltf, .fbx, .obj and .md2",
     true},
    {"sounds", &GameSource::sounds, is_sound_file, ".wav, .ogg, .flac and .mp3", false},
    {"fonts", &GameSource::fonts, is_font_file, ".fnt, .ttf and .otf", true},
    {"pictures", &GameSource::pictures, is_image_file,
     ".png, .jpg, .webp, .tga, .bmp, .pcx and .tif", false},
    {"movies", &GameSource::movies, is_movie_file, ".mp4, .mov, .mkv, .webm, .avi, .ogv and .gif",
     false},
    {"scripts", &GameSource::scripts, is_script_file, ".lua", false},
};

}  // namespace

std::span<const AssetFolder> asset_folders() {
    return every_asset_folder;
}

const AssetFolder* asset_folder_named(const Path& name) {
    const auto* found =
        std::ranges::find(every_asset_folder, lower_case(name.string()), &AssetFolder::name);
    return found == std::end(every_asset_folder) ? nullptr : found;
}

}  // namespace murk
