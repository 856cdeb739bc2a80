#include "cli/blend/export_folder.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "import/source_file.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

Path bare_export_folder(const Path& blend) {
    if (const Path cache = user_cache_folder(); !cache.empty())
        return cache / "exported" / hash_text(bytes_of(blend.string()));
    throw ContentError{{blend.string()},
                       "there is nowhere to keep its export; set XDG_CACHE_HOME to a folder"};
}

/// Plates that are in no record yet, a name to a line.
constexpr std::string_view unfinished_list = "unfinished.txt";

/// Removes what `record` and the list of unfinished plates show to be Murk's own, except `kept`.
void remove_own_files(const Path& folder, const std::optional<ExportRecord>& record,
                      const std::vector<HashedFile>& kept) {
    std::error_code stays;
    const auto remove = [&](const Path& name) {
        // Some disks take names that differ in case for one file.
        const auto is_same = [&](const HashedFile& other) {
            return is_same_file(folder / name, folder / other.name);
        };
        if (std::ranges::none_of(kept, is_same)) std::filesystem::remove(folder / name, stays);
    };
    if (record) {
        for (const HashedFile& output : record->outputs) {
            if (hash_of_file(folder / output.name) == output.hash) remove(output.name);
        }
    }
    if (!is_file(folder / unfinished_list)) return;
    std::ifstream list{folder / unfinished_list};
    for (std::string name; std::getline(list, name);) {
        if (!Path{name}.has_parent_path() && extension_of(name) == ".png") remove(name);
    }
    list.close();
    std::filesystem::remove(folder / unfinished_list, stays);
}

void remove_if_orphaned(const Path& folder) {
    const std::optional<ExportRecord> record = read_export_record(folder);
    std::error_code unknown;
    if (!record || is_link(folder)) return;
    if (std::filesystem::exists((folder / record->blend.name).lexically_normal(), unknown)) return;
    if (unknown) return;
    remove_own_files(folder, record, {});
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
    if (!failure) failure = check_writable(folder);
    if (!failure) return;
    throw ContentError{{folder.string()},
                       format_text("the export cannot be kept here ({}); make it a folder "
                                   "that you can write to",
                                   failure.message())};
}

void note_unfinished_plate(const Path& folder, const std::string& name) {
    std::ofstream{folder / unfinished_list, std::ios::app} << name << '\n';
}

void set_aside_edited_outputs(const Path& folder, const ExportRecord& record) {
    for (const HashedFile& output : record.outputs) {
        const Path file = folder / output.name;
        const std::string hash = hash_of_file(file);
        if (hash.empty() || hash == output.hash) continue;
        const std::string name =
            format_text("{}.edited-{:.8}{}", file.stem().string(), hash, file.extension().string());
        std::error_code failure;
        std::filesystem::rename(file, folder / name, failure);
        if (failure) {
            throw ContentError{{file.string()},
                               format_text("it has been edited and cannot be renamed ({}); move it "
                                           "away, so that Murk can make it again",
                                           failure.message())};
        }
        log_problem({Severity::Warning,
                     {file.string()},
                     format_text("it has been edited, so Murk makes it again; the edited file is "
                                 "kept as '{}'",
                                 name)});
    }
}

void remove_stale_exports(const Path& folder, const std::optional<ExportRecord>& earlier,
                          const ExportRecord& record) {
    // Tidying is no reason to fail: another Murk may be doing the same.
    Problems ignored;
    ignored.attempt([&] {
        remove_own_files(folder, earlier, record.outputs);
        for (const Path& other : folder_contents(folder.parent_path())) {
            if (other != folder) remove_if_orphaned(other);
        }
    });
}

}  // namespace murk
