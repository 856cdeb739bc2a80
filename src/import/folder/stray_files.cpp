// Files that a maker may expect to be in the game, but that are not.

#include <algorithm>
#include <set>

#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/game_folder.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// The first folder that takes this kind of file, or null.
const AssetFolder* folder_taking(const Path& file) {
    for (const AssetFolder& folder : asset_folders()) {
        if (folder.takes(file)) return &folder;
    }
    return nullptr;
}

/// A backup or a cache of Blender, an editor or a file manager. `file` is named from the game's
/// top.
bool is_litter(const Path& file) {
    const std::string name = lower_case(file.filename().string()), extension = extension_of(file);
    const auto is_cache = [](const Path& step) {
        return step.string().starts_with("blendcache_") || step.string().starts_with("cache_fluid");
    };
    return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') ||
           (extension.starts_with(".blend") && extension != ".blend") ||
           is_among(extension, {".bak", ".old", ".orig", ".rej", ".swp", ".tmp", ".part"}) ||
           is_among(name, {"thumbs.db", "desktop.ini", "icon\r"}) ||
           name.ends_with(":zone.identifier") || std::ranges::any_of(file, is_cache);
}

/// A licence or a note, of the kind that comes with a downloaded font or model.
bool is_document(const Path& file) {
    return has_extension(file, {".txt", ".md", ".rtf", ".pdf", ".html", ".url"}) ||
           is_among(lower_case(file.stem().string()),
                    {"readme", "license", "licence", "copying", "credits", "authors", "notice"});
}

class StrayFinder {
public:
    StrayFinder(const GameSource& source, const std::vector<Path>& used, bool read_all,
                Problems& problems)
        : source_(source), top_(source.folders.front()), read_all_(read_all), problems_(problems) {
        for (const Path& file : used) used_.insert(real_path(file));
    }

    void warn_of_all() {
        for (const Path& entry : folder_contents(top_)) {
            if (is_folder(entry)) {
                review_top_folder(entry);
            } else if (is_stray(entry)) {
                warn(entry, fault_at_top(entry));
            }
        }
        for (const Path& file : source_.other_files) {
            const AssetFolder* folder = asset_folder_named(*file.lexically_relative(top_).begin());
            if (folder != nullptr && is_stray(file)) warn(file, fault_in_folder(file, *folder));
        }
    }

private:
    void warn(const Path& file, const std::string& fault) {
        if (!fault.empty()) problems_.warn({file.string()}, "not used: " + fault);
    }

    [[nodiscard]] bool is_stray(const Path& file) const {
        return !is_litter(file.lexically_relative(top_)) && !used_.contains(real_path(file));
    }

    static std::string fault_in_link(const Path& file) {
        std::error_code missing;
        if (is_folder(file))
            return "it is a link to a folder that it is itself inside; link to one further down";
        if (path_exists(file)) return "";
        return format_text("it is a link to '{}', which is missing; mend the link or remove it",
                           std::filesystem::read_symlink(file, missing).string());
    }

    [[nodiscard]] std::string fault_in_folder(const Path& file, const AssetFolder& folder) const {
        if (std::string fault = fault_in_link(file); !fault.empty()) return fault;
        const std::string extension = extension_of(file);
        // Notepad adds this unasked, and Windows hides it.
        if (extension == ".txt" &&
            (folder.takes(file.stem()) || extension_of(file.stem()) == ".toml"))
            return format_text("its name ends in .txt; rename it to {}", file.stem().string());
        if (is_document(file)) return "";
        const AssetFolder* home = folder_taking(file);
        if (folder.has_companions) {
            // A spare skin, a normal map or the source of a packed texture is no mistake.
            if (extension == ".bin" || extension == ".mtl" ||
                (home != nullptr && home->name == "pictures"))
                return "";
            if (extension == ".toml" && !read_all_) return "";
            if (extension == ".toml" && folder.name != "levels")
                return "no asset beside it has its name; rename it after the one that it is for";
        }
        // A video among other assets is more often meant as a picture or a sound.
        if (home != nullptr && home->name != "movies")
            return format_text("this kind of file belongs in {}/", home->name);
        if (extension == ".ma") return "make a level of it with 'murk import'";
        return format_text("{}/ takes only {} files; convert it, or move it out of the folder",
                           folder.name, folder.formats);
    }

    [[nodiscard]] std::string fault_at_top(const Path& file) const {
        const std::string name = lower_case(file.filename().string());
        if (asset_folder_named(name) != nullptr) return fault_in_link(file);
        if (const AssetFolder* home = folder_taking(file); home != nullptr) {
            // These may be a cover picture, a trailer, and the sources of assets.
            const std::string asset = asset_name(file);
            const bool is_source = source_.levels.contains(asset) || source_.models.contains(asset);
            if (home->name == "pictures" || home->name == "movies" ||
                (home->name == "levels" && is_source))
                return "";
            return format_text("this kind of file belongs in {}/{}", home->name,
                               home->name == "levels" ? " or models/" : "");
        }
        const std::vector<std::string> tables{"game", "items", "actors", "quests", "particles"};
        const std::string stem = name.substr(0, name.find('.'));
        const std::optional<std::string> meant = nearest_name(stem, tables);
        const bool is_missing = meant && !find_companion(top_, *meant + ".toml");
        const bool is_toml = extension_of(file) == ".toml";
        if (is_missing && (name.find(".toml") != name.npos || name.ends_with(".tml")))
            return format_text("Murk reads no file of this name; did you mean '{}.toml'?", *meant);
        if (!is_toml ||
            is_among(stem, {"cargo", "mise", "netlify", "pyproject", "selene", "stylua"}))
            return "";
        // Before the assets are baked, even the right names are yet to be read.
        if (used_.empty() && name == meant.value_or("") + ".toml") return "";
        return "the TOML files that Murk reads here are one each of game.toml, items.toml, "
               "actors.toml, quests.toml and particles.toml";
    }

    void review_top_folder(const Path& folder) {
        const std::string name = lower_case(folder.filename().string());
        if (name == "strings") return review_strings(folder);
        std::vector<std::string> names = names_among(asset_folders());
        names.insert(names.begin(), "strings");
        const std::optional<std::string> meant = nearest_name(name, names);
        if (!meant || *meant == name || name.starts_with('.')) return;
        // What it holds tells a slip from a folder that the maker keeps for something else.
        const AssetFolder* known = asset_folder_named(*meant);
        const auto was_meant = [&](const Path& file) {
            return is_stray(file) &&
                   (known != nullptr ? known->takes(file) : extension_of(file) == ".toml");
        };
        if (std::ranges::any_of(visible_files(folder), was_meant))
            warn(folder,
                 format_text("Murk reads no folder of this name; did you mean '{}'?", *meant));
    }

    void review_strings(const Path& folder) {
        if (used_.empty()) return;
        for (const Path& file : visible_files_below(folder)) {
            if (is_stray(file) && (!is_document(file) || extension_of(file.stem()) == ".toml"))
                warn(file, "a translation is a .toml file in strings/ itself, such as de.toml");
        }
    }

    const GameSource& source_;
    const Path& top_;
    bool read_all_;
    Problems& problems_;
    std::set<Path> used_;
};

}  // namespace

void warn_of_stray_files(const GameSource& source, const std::vector<Path>& used, bool read_all,
                         Problems& problems) {
    if (!source.is_bare()) StrayFinder{source, used, read_all, problems}.warn_of_all();
}

}  // namespace murk
