#include "import/script_file.hpp"

#include "asset/script/lua_tokens.hpp"
#include "core/text.hpp"
#include "import/unicode.hpp"

namespace murk {

std::string read_script_file(const Path& path) {
    const std::string source = read_text_file(path);
    if (is_utf8(source)) return normalised(source);
    for (const LuaToken& token : lua_tokens(source))
        require_utf8(source.substr(token.start, token.end - token.start),
                     {path.string(), token.line});
    return normalised(replace_stray_bytes(source));
}

}  // namespace murk
