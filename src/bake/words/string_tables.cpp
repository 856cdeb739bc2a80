#include "bake/words/string_tables.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/toml_file.hpp"
#include "import/source_file.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

void check_language_setting(const GameSource& source, Problems& problems) {
    const std::string language = source.info.settings_for("", {}).language;
    if (language.empty() || source.info.languages.contains(language)) return;
    const auto line = source.lines.find("language");
    problems.error({source.settings_file.string(), line == source.lines.end() ? 0 : line->second},
                   format_text("there is no strings/{0}.toml; make it with 'murk strings', or "
                               "leave 'language' out to show the game as it is written",
                               language));
}

}  // namespace

Path strings_folder(const Path& game_folder) {
    for (const Path& inner : folder_contents(game_folder)) {
        if (lower_case(inner.filename().string()) == "strings") return inner;
    }
    return game_folder / "strings";
}

AssetFiles string_files(const Path& game_folder) {
    AssetFiles files;
    const Path folder = strings_folder(game_folder);
    if (!is_folder(folder)) return files;
    for (const Path& file : folder_contents(folder)) {
        if (extension_of(file) == ".toml" && !file.filename().string().starts_with('.'))
            files.emplace(asset_name(file), file);
    }
    return files;
}

std::vector<Translation> read_translations(const Path& file, Problems& problems) {
    std::vector<Translation> translations;
    for (const TomlValue& entry : read_toml_file(file)) {
        const auto* translated = std::get_if<std::string>(&entry.value);
        if (entry.keys.size() == 1 && translated != nullptr) {
            translations.push_back({entry.keys.front(), *translated, entry.line});
            continue;
        }
        problems.error({file.string(), entry.line},
                       "write \"text as written\" = \"translation\", with both in quotes and no "
                       "[heading] above; a heading can be a # comment");
    }
    return translations;
}

std::vector<Path> read_string_tables(GameSource& source, Problems& problems) {
    if (source.is_bare()) return {};
    std::vector<Path> read;
    if (const Path folder = strings_folder(source.folders.front()); is_folder(folder))
        read.push_back(folder);
    for (const auto& named : string_files(source.folders.front())) {
        read.push_back(named.second);
        StringTable& table = source.info.languages[named.first];
        problems.attempt([&] {
            for (Translation& entry : read_translations(named.second, problems)) {
                if (!trim(entry.translated).empty())
                    table.emplace(std::move(entry.text), std::move(entry.translated));
            }
        });
    }
    check_language_setting(source, problems);
    return read;
}

}  // namespace murk
