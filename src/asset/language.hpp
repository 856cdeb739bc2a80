#pragma once

#include "asset/content.hpp"

namespace murk {

/// The entry of a StringTable that holds what its speakers call the language.
inline constexpr std::string_view language_name_key = "language_name";

/// `language` itself if its table gives no name.
inline std::string language_name(const GameInfo& info, std::string_view language) {
    const std::string name = translate(info.strings(language), language_name_key);
    return name == language_name_key ? std::string{language} : name;
}

}  // namespace murk
