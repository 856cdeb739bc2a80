#include "bake/sheets/read_sheets.hpp"

#include "asset/schema/particle_keys.hpp"
#include "asset/schema/sheet_keys.hpp"
#include "bake/sheets/reviews.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/toml_file.hpp"
#include "import/source_file.hpp"

namespace murk {

namespace {

/// Keys below this table are the maker's own, for their scripts.
constexpr std::string_view own_table = "data";

using KeyParts = std::vector<std::string_view>;

/// Returns the name of `key` with each `*` taken from `typed`.
std::string filled_in(const KeySpec& key, const KeyParts& typed) {
    const KeyParts pattern = split(key.name, '.');
    std::string name;
    for (std::size_t i = 0; i < pattern.size(); ++i)
        name.append(i > 0 ? "." : "")
            .append(pattern[i] == "*" && i < typed.size() ? typed[i] : pattern[i]);
    const bool is_item =
        key.many && typed.size() == pattern.size() + 1 && parse_number(typed.back());
    return is_item ? name.append(".").append(typed.back()) : name;
}

struct SheetFile {
    std::string_view name;
    Sheets& sheets;
    Path path;
    std::vector<TomlValue> values;
    std::map<std::pair<std::string, std::string>, int>
        lines;  // by table and key; "" is its heading
};

/// Tables name one another, so all are listed before any is read.
void list_tables(SheetFile& file) {
    TomlTables tables;
    file.values = read_toml_file(file.path, &tables);
    for (const auto& [name, line] : tables) {
        file.sheets[name];
        file.lines[{name, ""}] = line;
    }
}

std::string no_such_key(const Schema& keys, const std::string& table, const std::string& name) {
    const std::string player{player_sheet};
    if (table != player && nearest_name(table, {player}) &&
        find_sheet_key(sheet_keys("actors.toml", player), name) != nullptr) {
        return format_text("[{}] cannot have '{}'; did you mean [{}]?", table, name, player);
    }
    return format_text("[{}] cannot have '{}'; {}", table, name,
                       suggest(name, key_names(keys, name)));
}

void read_sheet_entry(SheetFile& file, const TomlValue& entry) {
    const Place place{file.path.string(), entry.line};
    const std::string& table = entry.keys.front();
    const bool in_table = file.sheets.contains(table);
    if (!in_table && entry.keys.size() < 3) {
        throw ContentError{
            place, format_text("'{}' is in no table; put a line such as [NAME] above it", table)};
    }
    if (!in_table) {
        throw ContentError{
            place, format_text("write [{0}], with single brackets, and not [[{0}]]", table)};
    }
    std::string name = join_keys(std::span{entry.keys}.subspan(1));
    Value value = entry.value;
    if (entry.keys[1] != own_table) {
        const Schema& keys = sheet_keys(file.name, table);
        const KeySpec* key = find_sheet_key(keys, name);
        if (key == nullptr) throw ContentError{place, no_such_key(keys, table, name)};
        if (key->wildcard != Refers::Nothing && key->name.ends_with('*') &&
            parse_number(entry.keys.back()) && !as_number(value)) {
            throw ContentError{place, format_text("'{0}' is not a list; write {0} = {{ {1} = 1 }}",
                                                  entry.keys[1], as_text(value))};
        }
        name = filled_in(*key, split(name, '.'));
        value = read_value(*key, name, value, place);
    }
    file.lines[{table, name}] = entry.line;
    file.sheets[table][name] = std::move(value);
}

void check_sheet_names(const Schema& keys, const Properties& sheet, const std::string& name,
                       const std::string& model, const Place& place, const Names& names,
                       Problems& problems) {
    const KeySpec* key = find_sheet_key(keys, name);
    if (key == nullptr) return;
    const auto check = [&](Refers refers, std::string_view named) {
        if (std::string fault = names.fault_in(refers, std::string{named}, model); !fault.empty())
            problems.error(place, std::move(fault));
    };
    const KeyParts pattern = split(key->name, '.'), parts = split(name, '.');
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == "*") check(key->wildcard, parts[i]);
    }
    if (!key->many) return check(key->refers, get_text(sheet, name));
    for (const std::string& named : get_texts(sheet, name)) check(key->refers, named);
}

void review_table(const SheetFile& file, const std::string& name, const Properties& sheet,
                  const Names& names, Problems& problems) {
    const auto place_of = [&](std::string_view key) {
        auto line = file.lines.find({name, std::string{key}});
        if (line == file.lines.end()) line = file.lines.find({name, std::string{key} + ".0"});
        return Place{file.path.string(),
                     line != file.lines.end() ? line->second : file.lines.at({name, ""})};
    };
    const bool is_player = file.name == "actors.toml" && name == player_sheet;
    const std::string model =
        is_player ? names.source.info.settings_for("", {}).player.model : get_text(sheet, "model");
    const Schema& keys = sheet_keys(file.name, name);
    for (const auto& [key, value] : sheet)
        check_sheet_names(keys, sheet, key, model, place_of(key), names, problems);

    review_sheet(file.name, {name, sheet, names.source.info.items, place_of, problems});
}

}  // namespace

const Schema& sheet_keys(std::string_view file, std::string_view name) {
    static const Schema enemies = [] {
        // Markers belong to a level, and `drops` does more than `drop`, so both lists are left out.
        Schema keys = enemy_keys();
        std::erase_if(keys, [](const KeySpec& key) { return key.many; });
        return keys;
    }();
    if (file == "items.toml") return item_keys();
    if (file == "quests.toml") return quest_keys();
    if (file == "particles.toml") return particle_keys();
    return name == player_sheet ? player_keys() : enemies;
}

const KeySpec* find_sheet_key(const Schema& keys, std::string_view name) {
    const KeyParts typed = split(name, '.');
    const std::string wanted = lower_case(name);
    const auto found = std::ranges::find_if(keys, [&](const KeySpec& key) {
        return wanted.starts_with(std::string_view{key.name}.substr(0, key.name.find('*'))) &&
               lower_case(filled_in(key, typed)) == wanted;
    });
    return found == keys.end() ? nullptr : &*found;
}

std::vector<Path> read_sheets(GameSource& source, const BakedModels& models, Problems& problems) {
    if (source.is_bare()) return {};
    std::array<SheetFile, 4> files{{{"items.toml", source.info.items},
                                    {"actors.toml", source.info.actors},
                                    {"quests.toml", source.info.quests},
                                    {"particles.toml", source.info.particles}}};
    std::vector<Path> read;
    for (SheetFile& file : files) {
        const std::optional<Path> path =
            find_companion(source.folders.front(), std::string{file.name});
        if (!path) continue;
        file.path = read.emplace_back(*path);
        // A file that cannot be parsed ends the build, or each use of its names would be blamed.
        list_tables(file);
    }
    for (SheetFile& file : files) {
        for (const TomlValue& entry : file.values)
            problems.attempt([&] { read_sheet_entry(file, entry); });
    }
    for (const SheetFile& file : files) {
        for (const auto& [name, sheet] : file.sheets)
            review_table(file, name, sheet, {source, models}, problems);
    }
    return read;
}

}  // namespace murk
