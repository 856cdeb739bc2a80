// Holds the manual's tables to the schemas: the same keys, with the same defaults.
#include <gmock/gmock.h>

#include <set>

#include "asset/schema/particle_keys.hpp"
#include "asset/schema/sheet_keys.hpp"
#include "asset/settings.hpp"
#include "bake/markup/vocabulary.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "support/files.hpp"

namespace murk::test {
namespace {

using Row = std::vector<std::string>;

/// Returns the rows of the page's tables whose header begins with `header`.
std::vector<Row> rows_under(const std::string& page, std::string_view header) {
    const std::string text = read_text_file(source_folder() / "docs" / page);
    std::vector<Row> rows;
    bool inside = false;
    for (const std::string_view line : split(text, '\n')) {
        inside = line.starts_with(header) || (inside && line.starts_with('|'));
        if (!inside || !line.starts_with("| `")) continue;
        Row& row = rows.emplace_back();
        for (const std::string_view cell : split(line.substr(1), '|')) row.emplace_back(trim(cell));
    }
    return rows;
}

std::vector<std::string> code_spans(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '`');
    std::vector<std::string> spans;
    for (std::size_t i = 1; i < parts.size(); i += 2) spans.emplace_back(parts[i]);
    return spans;
}

/// Is empty if the text is a description, and not a value that the key could have.
std::optional<Value> stated_value(const KeySpec& key, std::string_view text) {
    std::string bare{trim(text)};
    if (key.type == KeyType::Text &&
        code_spans(bare) !=
            std::vector{bare.substr(std::min<std::size_t>(1, bare.size()), bare.size() - 2)})
        return {};
    std::erase(bare, '`');
    if (key.type == KeyType::Flag && bare != "true" && bare != "false") return {};
    return typed_value(key, bare);
}

/// Numbers are compared as the floats that the engine holds.
std::string spelt(const std::optional<Value>& value) {
    if (!value) return "none";
    const auto* number = std::get_if<double>(&*value);
    if (const auto list = as_numbers(*value); number == nullptr && list && list->size() == 1)
        return spelt(list->front());
    return as_text(number != nullptr ? Value{double{static_cast<float>(*number)}} : *value);
}

bool is_zero(const KeySpec& key) {
    return !key.default_value || key.default_value == Value{0.0} ||
           key.default_value == Value{false};
}

void expect_none_missing(const Schema& keys, const std::set<std::string>& seen) {
    for (const KeySpec& key : keys)
        EXPECT_TRUE(seen.contains(key.name)) << key.name << " has no row";
}

/// A row may name several keys. Its defaults come first in their cell, one for each key or one for
/// all, and whatever follows a semicolon is an exception. An empty cell means none, 0 or false.
void expect_table(const std::vector<Row>& rows, const Schema& keys,
                  std::set<std::string> seen = {}) {
    for (const Row& row : rows) {
        const std::vector<std::string> names = code_spans(row[0]);
        const std::vector<std::string_view> defaults = split(split(row[1], ';').front(), ',');
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (split(names[i], '.').front() == "data") continue;
            const KeySpec* key = find_exact_key(keys, names[i]);
            if (key == nullptr) key = find_exact_key(keys, names[i] + ".NAME");
            ASSERT_NE(key, nullptr) << "the engine has no key " << names[i];
            seen.insert(key->name);
            const std::string_view stated = defaults[defaults.size() == names.size() ? i : 0];
            if (stated.empty() && is_zero(*key)) continue;
            EXPECT_EQ(spelt(stated_value(*key, stated)), spelt(key->default_value)) << names[i];
        }
    }
    expect_none_missing(keys, seen);
}

/// In prose, a key's default follows it in brackets, and is left out only if it is 0.
void expect_defaults_in_prose(const std::string& text, const KeySpec& key) {
    const std::string lead = "`" + key.name + "` (";
    const std::size_t at = text.find(lead);
    const bool is_number = key.type == KeyType::Number || key.type == KeyType::WholeNumber;
    if (at == text.npos && (!is_number || is_zero(key))) return;
    ASSERT_NE(at, text.npos) << key.name << " needs its default";
    const std::size_t first = at + lead.size();
    const auto stated = stated_value(key, text.substr(first, text.find(')', first) - first));
    if (!stated && !is_number) return;
    EXPECT_EQ(spelt(stated), spelt(key.default_value)) << key.name;
}

std::string name_in(const std::string& span) {
    return span.substr(0, span.find(" ="));
}

Schema with_prefix_removed(Schema keys, std::string_view prefix) {
    std::erase_if(keys, [&](const KeySpec& key) { return !key.name.starts_with(prefix); });
    for (KeySpec& key : keys) key.name.erase(0, prefix.size());
    return keys;
}

TEST(Manual, ListsTheSettings) {
    expect_table(rows_under("settings.md", "| Key | Default"), setting_keys());
}

TEST(Manual, ListsTheKeysOfItemsAndQuests) {
    std::vector<Row> rows = rows_under("items.md", "| Key | Default");
    std::ranges::copy(rows_under("combat.md", "| Key | Default"), std::back_inserter(rows));
    expect_table(rows, item_keys());
    expect_table(rows_under("story.md", "| Key | Default"), quest_keys());
}

TEST(Manual, ListsTheKeysOfParticles) {
    expect_table(rows_under("particles.md", "| Key | Default"), particle_keys());
}

TEST(Manual, ListsTheKeysOfThePlayer) {
    std::vector<Row> rows = rows_under("items.md", "| Key of `[player]`");
    std::ranges::copy(rows_under("combat.md", "| Key of `[player]`"), std::back_inserter(rows));
    expect_table(rows, player_keys());
}

TEST(Manual, ListsTheRulesOfEnemiesAndTheirAttacks) {
    Schema own = enemy_keys();
    std::erase_if(own, [](const KeySpec& key) { return key.name.starts_with("attacks."); });
    expect_table(rows_under("enemies.md", "| Key | Default"), own);
    expect_table(rows_under("enemies.md", "| Key of an attack"),
                 with_prefix_removed(enemy_keys(), "attacks.*."));
}

TEST(Manual, ListsEachKindWithItsKeys) {
    std::vector<std::string> listed;
    const std::vector<Row> locks = rows_under("story.md", "| Property | Default");
    for (const Row& row : rows_under("markup.md", "| Kind | Parameters")) {
        const EntityKind* kind = built_in_kind(listed.emplace_back(code_spans(row[0]).at(0)));
        ASSERT_NE(kind, nullptr) << row[0];
        SCOPED_TRACE(kind->name);
        std::set<std::string> seen;
        for (const std::string& span : code_spans(row[1])) seen.insert(name_in(span));
        for (const KeySpec& key : kind->keys) {
            if (kind == &enemy_kind && find_exact_key(enemy_keys(), key.name))
                seen.insert(key.name);
            else
                expect_defaults_in_prose(row[1], key);
        }
        expect_table(row[1].find("story.md#locks") != row[1].npos ? locks : std::vector<Row>{},
                     kind->keys, seen);
    }
    EXPECT_EQ(listed.size(), built_in_kinds().size());
}

TEST(Manual, ListsThePropertiesOfObjectsMaterialsLightsAndCameras) {
    const Schema keys = joined(joined(object_keys(), light_keys()), camera_keys());
    std::set<std::string> seen{"script"};  // It is described with the entities.
    for (const Row& row : rows_under("markup.md", "| Property | Meaning")) {
        for (const std::string& example : code_spans(row[0])) {
            const KeySpec* key = find_exact_key(keys, name_in(example));
            ASSERT_NE(key, nullptr) << "the engine has no key " << example;
            seen.insert(key->name);
            expect_defaults_in_prose(row[1], *key);
            if (key->type != KeyType::Flag) continue;
            EXPECT_NE(example.ends_with("true"), key->default_value == Value{true})
                << example << " shows the default";
        }
    }
    expect_none_missing(keys, seen);
}

TEST(Schemas, ExplainEveryKeyAndAcceptItsDefault) {
    Schema keys;
    for (const Schema* schema : {&setting_keys(), &item_keys(), &player_keys(), &enemy_keys(),
                                 &quest_keys(), &object_keys(), &light_keys(), &camera_keys()})
        keys = joined(keys, *schema);
    for (const EntityKind& kind : built_in_kinds()) keys = joined(keys, kind.keys);
    for (const KeySpec& key : keys) {
        EXPECT_NE(key.help, "") << key.name;
        EXPECT_TRUE(!key.default_value || typed_value(key, *key.default_value)) << key.name;
    }
}

}  // namespace
}  // namespace murk::test
