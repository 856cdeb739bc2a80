#include "import/folder/renames.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {

Rename read_rename(const TomlValue& entry, const Place& place) {
    const std::string kind = entry.keys.size() > 1 ? lower_case(entry.keys[1]) : "";
    if (std::ranges::count(rename_kinds, kind) == 0) {
        throw ContentError{place,
                           format_text("there is no table [renamed.{}]; {}", kind,
                                       suggest(kind, {rename_kinds.begin(), rename_kinds.end()}))};
    }
    const bool of_entity = kind == "entities";
    const std::size_t first = of_entity ? 3 : 2;
    const auto* name = std::get_if<std::string>(&entry.value);
    if (entry.keys.size() <= first || name == nullptr || name->empty()) {
        throw ContentError{place,
                           format_text("write a rename as OLD = \"NEW\" under [renamed.{}{}]", kind,
                                       of_entity ? ".LEVEL" : "")};
    }
    // Blender's names often have a dot, which TOML takes for a table unless it is in quotes.
    return {kind, of_entity ? entry.keys[2] : "", join_keys(std::span{entry.keys}.subspan(first)),
            *name, entry.line};
}

}  // namespace murk
