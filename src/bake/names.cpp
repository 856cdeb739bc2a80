#include "bake/names.hpp"

#include "asset/model.hpp"
#include "asset/schema/particle_keys.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {

std::string Names::fault_in(Refers refers, const std::string& name,
                            const std::string& model) const {
    if (name.empty()) return "";
    const auto in_folder = [&](std::string_view folder, const AssetFiles& files) -> std::string {
        if (files.contains(name)) return "";
        if (!source.is_bare()) return no_such_asset(folder, files, name);
        return format_text(
            "nothing in {}/ is called '{}'; a bare file has no such folder, so put it in a game "
            "folder",
            folder, name);
    };
    const auto in_sheets = [&](std::string_view file, const Sheets& sheets) -> std::string {
        if (sheets.contains(name)) return "";
        return format_text("nothing in {} is called '{}'; {}", file, name,
                           source.is_bare()
                               ? "a bare file has no such file, so put it in a game folder"
                           : sheets.empty() ? format_text("add the table [{}] there", name)
                                            : suggest(name, names_of(sheets)));
    };
    switch (refers) {
        case Refers::Model: return in_folder("models", source.models);
        case Refers::Sound: return in_folder("sounds", source.sounds);
        case Refers::Picture: return in_folder("pictures", source.pictures);
        case Refers::Script: return in_folder("scripts", source.scripts);
        case Refers::Item: return in_sheets("items.toml", source.info.items);
        case Refers::Actor: return in_sheets("actors.toml", source.info.actors);
        case Refers::Effect: return fault_in_effect(source.info.particles, name);
        case Refers::Font: return in_folder("fonts", source.fonts);
        case Refers::Level: return in_folder("levels", source.levels);
        case Refers::Clip: {
            const auto found = models.find(model);
            const bool fine = found == models.end() || find_clip(*found->second, name);
            return fine ? "" : no_such_clip(*found->second, name);
        }
        default: return "";
    }
}

}  // namespace murk
