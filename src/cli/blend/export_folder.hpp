// Where exports are kept, and the record that is kept with each.
#pragma once

#include <optional>

#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk {

/// Raise this when a change to blender/murk should make every .blend export again.
inline constexpr int export_version = 4;

struct HashedFile {
    Path name;
    std::string hash;  // empty if the file was missing
};

struct ExportRecord {
    int version = export_version;
    HashedFile blend;                 // or the video; named from the export's folder
    std::vector<HashedFile> sources;  // named from the .blend's folder
    std::vector<HashedFile> outputs;  // in the export's folder
    std::vector<Problem> warnings;    // with no file
    bool is_wide = false;             // as in BlenderJob
};

std::string hash_text(ByteView bytes);
/// Empty if there is no such file.
std::string hash_of_file(const Path& file);

/// Nothing if the folder has no record, or a damaged one.
std::optional<ExportRecord> read_export_record(const Path& folder);
void write_export_record(const Path& folder, const ExportRecord& record);
void remove_export_record(const Path& folder);

/// `GAME/exported/levels/NAME`, or with no game a folder in the user's cache. Paths are absolute.
Path export_folder_for(const Path& blend, const Path& game_folder);

/// Throws a ContentError if it cannot be made or written to.
void make_export_folder(const Path& folder);

/// Marks a picture as Murk's before it is rendered, in case the export never comes to its record.
void note_unfinished_plate(const Path& folder, const std::string& name);

/// Renames the outputs that are no longer as Murk wrote them, and warns of each. An export would
/// overwrite the GLB, and take any plate with the right name to be good.
void set_aside_edited_outputs(const Path& folder, const ExportRecord& record);

/// Removes the earlier exports' files from `folder`, and beside it the exports of .blend files that
/// no longer exist. A file that Murk did not write, or that has been edited since, stays.
void remove_stale_exports(const Path& folder, const std::optional<ExportRecord>& earlier,
                          const ExportRecord& record);

}  // namespace murk
