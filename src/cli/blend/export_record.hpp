// What an export was made from and what it made, kept beside it as export.json.
#pragma once

#include <optional>

#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk {

/// Raise this when a change to blender/murk should make every .blend export again.
inline constexpr int export_version = 2;

struct HashedFile {
    Path name;
    std::string hash;  // empty if the file was missing
};

struct ExportRecord {
    int version = export_version;
    HashedFile blend;                 // named from the export's folder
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

}  // namespace murk
