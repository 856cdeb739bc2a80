#include "asset/words.hpp"

namespace murk {

std::string_view translation_of(const StringTable* table, std::string_view text) {
    if (table == nullptr) return text;
    const auto found = table->find(text);
    return found == table->end() || found->second.empty() ? text : found->second;
}

std::string translate(const StringTable* table, std::string_view text,
                      const std::vector<std::string>& parts) {
    std::string result;
    append_translation(result, table, text, parts);
    return result;
}

}  // namespace murk
