#include "cli/blend/export_folder.hpp"

#include <unistd.h>

#include <algorithm>

#include "cli/cache/disk_store.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

Path bare_export_folder(const Path& blend) {
    if (const Path cache = user_cache_folder(); !cache.empty())
        return cache / "exported" / hash_text(bytes_of(blend.string()));
    throw ContentError{{blend.string()},
                       "there is nowhere to keep its export; set XDG_CACHE_HOME to a folder"};
}

/// Only kinds of file that an export writes: a maker's own notes stay.
void remove_outputs_except(const Path& folder, const std::vector<HashedFile>& kept) {
    for (const Path& file : folder_contents(folder)) {
        const std::string extension = extension_of(file);
        if (extension != ".png" && extension != ".glb" && extension != ".part") continue;
        std::error_code stays;
        if (std::ranges::count(kept, file.filename(), &HashedFile::name) == 0)
            std::filesystem::remove(file, stays);
    }
}

void remove_if_orphaned(const Path& folder) {
    const std::optional<ExportRecord> record = read_export_record(folder);
    std::error_code unknown;
    if (!record || std::filesystem::is_symlink(folder, unknown)) return;
    if (std::filesystem::exists((folder / record->blend.name).lexically_normal(), unknown)) return;
    if (unknown) return;
    remove_outputs_except(folder, {});
    remove_export_record(folder);
    std::filesystem::remove(folder, unknown);
}

}  // namespace

Path export_folder_for(const Path& blend, const Path& game_folder) {
    const std::string name = blend.stem().string();
    if (game_folder.empty()) return bare_export_folder(blend);
    const Path inside = blend.parent_path().lexically_relative(game_folder);
    const bool is_model = !inside.empty() && lower_case(inside.begin()->string()) == "models";
    return game_folder / "exported" / (is_model ? "models" : "levels") / name;
}

void make_export_folder(const Path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (!failure && access(folder.c_str(), W_OK) != 0) failure = {errno, std::generic_category()};
    if (!failure) return;
    throw ContentError{{folder.string()},
                       format_text("Blender's export cannot be kept here ({}); make it a folder "
                                   "that you can write to",
                                   failure.message())};
}

void remove_stale_exports(const Path& folder, const ExportRecord& record) {
    // Tidying is no reason to fail: another Murk may be doing the same.
    Problems ignored;
    ignored.attempt([&] {
        remove_outputs_except(folder, record.outputs);
        for (const Path& other : folder_contents(folder.parent_path())) {
            if (other != folder) remove_if_orphaned(other);
        }
    });
}

}  // namespace murk
