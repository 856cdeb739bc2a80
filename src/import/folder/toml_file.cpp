#include "import/folder/toml_file.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"
#include "import/folder/toml_library.hpp"
#include "import/unicode.hpp"

namespace murk {
namespace {

/// The parser refuses stray bytes even in comments, so it is given this noncharacter for each.
constexpr char32_t stray_mark = 0xfdd0;

std::string checked_toml_text(std::string_view text, const Place& place) {
    if (text.find("\ufdd0") != std::string_view::npos) throw stray_byte_error(place);
    return normalised(text);
}

/// What most likely went wrong on a line that the parser refused.
std::string_view likely_cause(std::string_view line) {
    const std::string_view value = trim(line.substr(std::min(line.find('='), line.size() - 1) + 1));
    if (line.find("\u201c") != line.npos || line.find("\u2018") != line.npos)
        return "; use straight quotes, not curly ones";
    if (line.find("\u00a0") != line.npos)
        return "; the line has a no-break space, so type its spaces again";
    if (value.starts_with('#')) return "; put the colour in quotes";
    if (const auto numbers = parse_numbers(value.substr(0, value.find('#')));
        numbers && numbers->size() == 2) {
        return "; write decimals with a point, not a comma";
    }
    if (lower_case(value) == "true" || lower_case(value) == "false")
        return "; write true and false in lower case";
    if (value.find('\\') != value.npos) return "; write / for \\, or use single quotes";
    const auto first = static_cast<unsigned char>(value.empty() ? ' ' : value.front());
    if (first >= 0x80 || std::isalpha(first) != 0) return "; put text in quotes";
    return "";
}

void flatten(const toml::node& node, std::vector<std::string>& keys, const Path& path,
             std::vector<TomlValue>& values) {
    const auto line = static_cast<int>(node.source().begin.line);
    const auto descend = [&](std::string key, const toml::node& inner) {
        keys.push_back(std::move(key));
        flatten(inner, keys, path, values);
        keys.pop_back();
    };
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, inner] : *table) {
            const Place place{path.string(), static_cast<int>(key.source().begin.line)};
            descend(checked_toml_text(key.str(), place), inner);
        }
    } else if (const toml::array* array = node.as_array()) {
        if (std::ranges::all_of(*array, &toml::node::is_number)) {
            std::vector<double> numbers;
            for (const toml::node& item : *array) numbers.push_back(item.value_or(0.0));
            values.push_back({keys, numbers, line});
        } else {
            for (std::size_t i = 0; i < array->size(); ++i) descend(std::to_string(i), (*array)[i]);
        }
    } else if (node.is_boolean()) {
        values.push_back({keys, node.value_or(false), line});
    } else if (node.is_string()) {
        const std::string text = node.value_or(std::string{});
        values.push_back({keys, checked_toml_text(text, {path.string(), line}), line, text});
    } else if (const auto number = node.value<double>(); number && std::isfinite(*number)) {
        values.push_back({keys, *number, line});
    } else {
        throw ContentError{
            {path.string(), line},
            format_text("{} must be text in quotes, an ordinary number, true or false",
                        join_keys(keys))};
    }
}

/// The parser recurses once for each part of a dotted key.
void refuse_deep_keys(const std::vector<std::string_view>& lines, const Path& path) {
    constexpr std::ptrdiff_t most_dots = 500;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::ranges::count(lines[i], '.') <= most_dots) continue;
        throw ContentError{{path.string(), static_cast<int>(i + 1)},
                           format_text("the line has over {} dots; break it up", most_dots)};
    }
}

}  // namespace

std::vector<TomlValue> read_toml_file(const Path& path, TomlTables* tables) {
    // Parsed, it takes up to a hundred times as much memory.
    constexpr std::uintmax_t largest_toml = 8 << 20;
    std::error_code reported_by_the_read;
    if (std::filesystem::file_size(path, reported_by_the_read) > largest_toml &&
        !reported_by_the_read)
        throw ContentError{{path.string()}, "larger than 8 MiB, which is the most for a TOML file"};
    const std::string text = read_text_file(path);
    const std::vector<std::string_view> lines = split(text, '\n');
    refuse_deep_keys(lines, path);

    std::vector<TomlValue> values;
    try {
        std::vector<std::string> keys;
        const toml::table root = toml::parse(replace_stray_bytes(text, stray_mark));
        flatten(root, keys, path, values);
        for (const auto& [key, node] : root) {
            if (tables != nullptr && node.is_table())
                tables->emplace(normalised(key.str()), static_cast<int>(key.source().begin.line));
        }
    } catch (const toml::parse_error& failure) {
        const std::size_t line =
            std::clamp<std::size_t>(failure.source().begin.line, 1, lines.size());
        const Place place{path.string(), static_cast<int>(line)};
        const std::string_view refused = lines[line - 1];
        require_utf8(refused.substr(0, refused.find('#')), place);
        throw ContentError{place,
                           format_text("{}{}", failure.description(), likely_cause(refused))};
    }
    std::ranges::stable_sort(values, {}, &TomlValue::line);
    return values;
}

std::string join_keys(std::span<const std::string> keys) {
    std::string joined;
    for (const std::string& key : keys) joined += (joined.empty() ? "" : ".") + key;
    return joined;
}

}  // namespace murk
