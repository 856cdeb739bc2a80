#include "asset/words.hpp"

namespace murk {

namespace {

std::string_view translation_of(const StringTable* table, std::string_view text) {
    if (table == nullptr) return text;
    const auto found = table->find(text);
    return found == table->end() || found->second.empty() ? text : found->second;
}

}  // namespace

std::string translate(const StringTable* table, std::string_view text,
                      const std::vector<std::string>& parts) {
    std::string result;
    for (std::string_view rest = translation_of(table, text); !rest.empty();) {
        const bool braced = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}';
        const std::size_t part = braced ? static_cast<std::size_t>(rest[1] - '1') : parts.size();
        result += part < parts.size() ? translation_of(table, parts[part]) : rest.substr(0, 1);
        rest.remove_prefix(part < parts.size() ? 3 : 1);
    }
    return result;
}

}  // namespace murk
