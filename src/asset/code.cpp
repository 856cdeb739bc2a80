#include "asset/code.hpp"

namespace murk {

std::optional<std::string> dial_code(std::string_view typed) {
    constexpr std::size_t most_wheels = 8;
    std::string code;
    for (const char sign : typed) {
        if (sign >= 'a' && sign <= 'z') {
            code += static_cast<char>(sign - 'a' + 'A');
        } else if ((sign >= '0' && sign <= '9') || (sign >= 'A' && sign <= 'Z')) {
            code += sign;
        } else if (sign != ' ' && sign != ',' && sign != '-') {
            return std::nullopt;
        }
    }
    if (code.empty() || code.size() > most_wheels) return std::nullopt;
    return code;
}

}  // namespace murk
