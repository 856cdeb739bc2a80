// What an export was made from and what it made, kept beside it as export.json.
#include <nlohmann/json.hpp>

#include "cli/blend/export_folder.hpp"
#include "core/format.hpp"
#include "import/source_file.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

using RecordJson = nlohmann::json;

constexpr std::string_view record_name = "export.json";

RecordJson files_as_json(const std::vector<HashedFile>& files) {
    RecordJson table = RecordJson::object();
    for (const HashedFile& file : files) table[file.name.generic_string()] = file.hash;
    return table;
}

std::vector<HashedFile> files_in(const RecordJson& table) {
    std::vector<HashedFile> files;
    for (const auto& item : table.items())
        files.push_back({item.key(), item.value().get<std::string>()});
    return files;
}

std::optional<ExportRecord> record_in(const RecordJson& json) {
    ExportRecord record{json.at("version").get<int>(),
                        {json.at("blend").get<std::string>(), json.at("hash").get<std::string>()},
                        files_in(json.at("sources")),
                        files_in(json.at("outputs"))};
    record.is_wide = json.value("wide", false);
    for (const RecordJson& warning : json.at("warnings")) {
        record.warnings.push_back({Severity::Warning,
                                   {"", 0, warning.at("object").get<std::string>()},
                                   warning.at("message").get<std::string>()});
    }
    // Outputs may be removed, so none may lie outside the folder.
    for (const HashedFile& output : record.outputs) {
        if (output.name.has_parent_path()) return std::nullopt;
    }
    return record;
}

}  // namespace

std::string hash_text(ByteView bytes) {
    return format_text("{:016x}", hash_bytes(bytes));
}

std::string hash_of_file(const Path& file) {
    return is_file(file) ? hash_text(read_file(file)) : "";
}

std::optional<ExportRecord> read_export_record(const Path& folder) {
    if (!is_file(folder / record_name)) return std::nullopt;
    try {
        return record_in(RecordJson::parse(read_text_file(folder / record_name)));
    } catch (const RecordJson::exception&) {
        return std::nullopt;  // a merge conflict, most likely
    }
}

void write_export_record(const Path& folder, const ExportRecord& record) {
    RecordJson warnings = RecordJson::array();
    for (const Problem& warning : record.warnings)
        warnings.push_back({{"object", warning.place.object}, {"message", warning.message}});
    RecordJson json{{"version", record.version},
                    {"blend", record.blend.name.generic_string()},
                    {"hash", record.blend.hash},
                    {"sources", files_as_json(record.sources)},
                    {"outputs", files_as_json(record.outputs)},
                    {"warnings", warnings}};
    if (record.is_wide) json["wide"] = true;
    write_file(folder / record_name,
               bytes_of(json.dump(2, ' ', false, RecordJson::error_handler_t::replace) + "\n"));
}

void remove_export_record(const Path& folder) {
    std::error_code stays;
    std::filesystem::remove(folder / record_name, stays);
}

}  // namespace murk
