#include "asset/sheets.hpp"

#include <set>

#include "core/text.hpp"

namespace murk {

const Properties& sheet_named(const Sheets& sheets, std::string_view name) {
    static const Properties none;
    const auto found = sheets.find(name);
    return found == sheets.end() ? none : found->second;
}

Properties inner_table(const Properties& sheet, std::string_view key) {
    const std::string prefix = std::string{key} + '.';
    Properties inner;
    for (auto at = sheet.lower_bound(prefix); at != sheet.end() && at->first.starts_with(prefix);
         ++at) {
        inner.emplace(at->first.substr(prefix.size()), at->second);
    }
    return inner;
}

std::vector<std::string> inner_names(const Properties& sheet, std::string_view key) {
    std::set<std::string> names;
    for (const auto& [name, value] : inner_table(sheet, key))
        names.insert(name.substr(0, name.find('.')));
    return {names.begin(), names.end()};
}

std::vector<std::string> get_texts(const Properties& sheet, std::string_view key) {
    std::vector<std::string> texts;
    const std::string joined = get_text(sheet, key);
    for (const std::string_view piece : split(joined, ',')) {
        if (!trim(piece).empty()) texts.emplace_back(trim(piece));
    }
    const Properties items = inner_table(sheet, key);
    for (std::size_t i = 0; items.contains(std::to_string(i)); ++i)
        texts.push_back(get_text(items, std::to_string(i)));
    return texts;
}

}  // namespace murk
