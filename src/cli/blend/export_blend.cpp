#include "cli/blend/export_blend.hpp"

#include <algorithm>
#include <cstdlib>

#include "cli/blend/export_folder.hpp"
#include "cli/blend/run_blender.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/toml_file.hpp"
#include "import/source_file.hpp"
#include "platform/files.hpp"

namespace murk {
namespace {

/// The file itself may be a link: Blender looks for textures beside the name it is given.
Path with_resolved_folder(const Path& file) {
    return real_path(file.parent_path()) / file.filename();
}

std::string hash_of_blend(const Path& blend) {
    const Bytes bytes = read_source_file(blend);
    if (extension_of(blend) != ".blend") return hash_text(bytes);  // its importer judges it
    // Plain, or compressed with Zstandard or gzip.
    for (const std::string_view magic : {"BLENDER", "\x28\xb5\x2f\xfd", "\x1f\x8b"}) {
        if (text_of(bytes).starts_with(magic)) return hash_text(bytes);
    }
    throw ContentError{{blend.string()},
                       "this is not a Blender file; save it again, or try its .blend1 backup"};
}

std::string how_to_get_blender() {
    const std::string chosen = environment_variable("MURK_BLENDER");
    if (chosen.empty())
        return "Blender was not found; install 3.4 or later, or set MURK_BLENDER to the program";
    return format_text("there is no Blender at '{}'; correct MURK_BLENDER, or unset it", chosen);
}

/// This goes by game.toml and not by --set, since exported/ is kept with the game.
bool is_wide_game(const Path& folder) {
    const std::optional<Path> file =
        folder.empty() ? std::nullopt : find_companion(folder, "game.toml");
    return file && std::ranges::any_of(read_toml_file(*file), [](const TomlValue& entry) {
               return lower_case(join_keys(entry.keys)) == "look.aspect" &&
                      trim(as_text(entry.value)) == "16:9";
           });
}

class BlendExport {
public:
    BlendExport(const Path& blend, const Path& game_folder, std::function<void()> pulse)
        : given_(blend),
          hash_(hash_of_blend(blend)),
          blend_(with_resolved_folder(blend)),
          game_(game_folder.empty() ? Path{} : real_path(game_folder)),
          folder_(export_folder_for(blend_, game_)),
          scene_(Path{blend.filename()}.replace_extension(".glb")),
          pulse_(std::move(pulse)) {}

    ExportedBlend bring_up_to_date(Problems& problems) const {
        const ExportRecord record = current_record();
        for (const Problem& warning : record.warnings)
            problems.warn({given_.string(), 0, warning.place.object}, warning.message);
        ExportedBlend exported{folder_ / scene_, {given_}};
        for (const HashedFile& source : record.sources) {
            exported.inputs.push_back(path_of(source));
            if (source.hash.empty()) exported.missing.push_back(path_of(source));
        }
        return exported;
    }

    void with_views(const std::function<void(const Path&)>& take) const {
        const std::optional<Path> blender = find_blender();
        if (!blender) {
            throw ContentError{{given_.string()},
                               "comparing needs Blender, but " + how_to_get_blender()};
        }
        if (!game_.empty()) refuse_links(game_, folder_);
        run_blender({*blender, blend_, given_.string(), folder_, {}, take});
    }

private:
    [[nodiscard]] ExportRecord current_record() const {
        const std::optional<ExportRecord> earlier = read_export_record(folder_);
        const std::optional<std::string> change = earlier ? change_since(*earlier) : std::nullopt;
        const std::optional<Path> blender = find_blender();
        // An older Murk's export, or one for another aspect, is still true to the file, so it
        // serves where it must.
        const bool is_current =
            earlier && earlier->version >= export_version && earlier->is_wide == is_wide_;
        if (earlier && !change && (is_current || !blender)) return *earlier;
        if (!blender) {
            throw ContentError{
                {given_.string()},
                format_text(
                    "{}, but {}",
                    change ? format_text("{} since the last export, so it needs another", *change)
                           : "it has yet to be exported",
                    how_to_get_blender())};
        }
        if (!game_.empty()) refuse_links(game_, folder_);
        make_export_folder(folder_);
        if (earlier) set_aside_edited_outputs(folder_, *earlier);
        ExportRecord record =
            keep(run_blender({*blender, blend_, given_.string(), folder_, pulse_, {}, is_wide_}));
        remove_stale_exports(folder_, earlier, record);
        return record;
    }

    [[nodiscard]] Path path_of(const HashedFile& source) const {
        return (blend_.parent_path() / source.name).lexically_normal();
    }

    [[nodiscard]] bool is_outside_game(const Path& file) const {
        const Path inside = file.lexically_relative(game_);
        return !game_.empty() && (inside.empty() || *inside.begin() == "..");
    }

    [[nodiscard]] std::optional<std::string> change_since(const ExportRecord& record) const {
        const auto describe_change = [](const HashedFile& file, const std::string& hash) {
            return format_text("'{}' has {}", file.name.string(),
                               hash.empty() ? "gone" : "changed");
        };
        if (record.blend.hash != hash_) return "it has changed";
        for (const HashedFile& source : record.sources) {
            const std::string hash = hash_of_file(path_of(source));
            // A copy of the game cannot be expected to bring what lies outside its folder.
            if (hash.empty() && is_outside_game(path_of(source))) continue;
            if (hash != source.hash) return describe_change(source, hash);
        }
        for (const HashedFile& output : record.outputs) {
            const std::string hash = hash_of_file(folder_ / output.name);
            if (hash != output.hash) return describe_change(output, hash);
        }
        if (!std::filesystem::exists(folder_ / scene_)) return "it has been renamed";
        return std::nullopt;
    }

    void add_source(ExportRecord& record, const BlenderOutput::Source& source) const {
        const Path& named = source.file.name;
        const Path file = source.named_relatively ? named : with_resolved_folder(named);
        if (source.named_relatively || !is_outside_game(file)) {
            record.sources.push_back(
                {file.lexically_relative(blend_.parent_path()), source.file.hash});
            return;
        }
        record.sources.push_back(source.file);
        record.warnings.push_back(
            {Severity::Warning,
             {},
             format_text("'{}' is outside the game's folder under an absolute path, so other "
                         "machines cannot export this; move it in, or use File > External Data > "
                         "Pack Resources",
                         named.filename().string())});
    }

    /// New plates have new names, so the earlier export is whole until its GLB is replaced.
    [[nodiscard]] ExportRecord keep(const BlenderOutput& output) const {
        ExportRecord record{
            .blend = {game_.empty() ? blend_ : blend_.lexically_relative(folder_), hash_},
            .outputs = {{scene_, hash_text(output.glb)}},
            .warnings = output.warnings,
            .is_wide = is_wide_};
        for (const BlenderOutput::Source& source : output.sources) add_source(record, source);
        for (const Path& picture : output.pictures)
            record.outputs.push_back({picture, hash_of_file(folder_ / picture)});
        write_file(folder_ / scene_, output.glb);
        write_export_record(folder_, record);
        return record;
    }

    Path given_;  // as the maker named it
    std::string hash_;
    Path blend_;
    Path game_;
    Path folder_;
    Path scene_;  // inside the folder
    std::function<void()> pulse_;
    bool is_wide_ = is_wide_game(game_);
};

}  // namespace

ExportedBlend export_blend(const Path& blend, const Path& game_folder, Problems& problems,
                           const std::function<void()>& pulse) {
    return BlendExport{blend, game_folder, pulse}.bring_up_to_date(problems);
}

void with_blender_views(const Path& blend, const Path& game_folder,
                        const std::function<void(const Path&)>& take) {
    BlendExport{blend, game_folder, {}}.with_views(take);
}

}  // namespace murk
