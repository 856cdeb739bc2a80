#include "bake/names.hpp"

#include "asset/model.hpp"
#include "asset/schema/particle_keys.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {

std::string Names::fault_in(Refers refers, const std::string& name,
                            const std::string& model) const {
    if (name.empty()) return "";
    switch (refers) {
        case Refers::Model: return fault_in_folder("models", source_.models, name);
        case Refers::Sound: return fault_in_folder("sounds", source_.sounds, name);
        case Refers::Picture: return fault_in_folder("pictures", source_.pictures, name);
        case Refers::Script: return fault_in_folder("scripts", source_.scripts, name);
        case Refers::Item: return fault_in_sheets("items.toml", source_.info.items, name);
        case Refers::Actor: return fault_in_sheets("actors.toml", source_.info.actors, name);
        case Refers::Effect: return fault_in_effect(source_.info.particles, name);
        case Refers::Font: return fault_in_folder("fonts", source_.fonts, name);
        case Refers::Level: return fault_in_folder("levels", source_.levels, name);
        case Refers::Clip: {
            const auto found = models_.find(model);
            const bool fine = found == models_.end() || find_clip(*found->second, name);
            return fine ? "" : no_such_clip(*found->second, name);
        }
        default: return "";
    }
}

std::string Names::fault_in_folder(std::string_view folder, const AssetFiles& files,
                                   const std::string& name) const {
    if (name.empty() || files.contains(name)) return "";
    return format_text("nothing in {}/ is called '{}'; {}", folder, name,
                       source_.is_bare()
                           ? "a bare file has no such folder, so put it in a game folder"
                           : suggest(name, names_of(files)));
}

std::string Names::fault_in_sheets(std::string_view file, const Sheets& sheets,
                                   const std::string& name) const {
    if (sheets.contains(name)) return "";
    return format_text("nothing in {} is called '{}'; {}", file, name,
                       source_.is_bare()
                           ? "a bare file has no such file, so put it in a game folder"
                       : sheets.empty() ? format_text("add the table [{}] there", name)
                                        : suggest(name, names_of(sheets)));
}

}  // namespace murk
