#include "asset/content.hpp"

#include "asset/font.hpp"
#include "asset/model.hpp"
#include "asset/sound.hpp"
#include "core/choice.hpp"

namespace murk {
namespace {

template <class T, class... Context>
T unpack(const Pack& pack, std::string_view entry, const Context&... context) {
    try {
        T asset = from_bytes<T>(pack.read(entry));
        if constexpr (!std::is_same_v<T, GameInfo>) validate(asset, context...);
        return asset;
    } catch (const BadData& bad) {
        pack.report_damage(format_text("in '{}', {}", entry, bad.what()));
    }
}

}  // namespace

bool GameInfo::has_crouching(const std::vector<Assignment>& overrides) const {
    bool found = settings_for("", overrides).player.crouch_height > 0;
    for (const auto& [level, own] : level_settings)
        found |= settings_for(level, overrides).player.crouch_height > 0;
    return found;
}

Settings GameInfo::settings_for(std::string_view level,
                                const std::vector<Assignment>& overrides) const {
    Settings result;
    for (const Assignment& assignment : settings) assign(result, assignment);
    if (const auto own = level_settings.find(level); own != level_settings.end()) {
        for (const Assignment& assignment : own->second) assign(result, assignment);
    }
    for (const Assignment& assignment : overrides) assign(result, assignment);
    fit_to_aspect(result);
    return result;
}

const StringTable* GameInfo::strings(std::string_view language) const {
    const auto found = languages.find(language);
    return found == languages.end() ? nullptr : &found->second;
}

std::string chunk_entry(std::string_view level, std::size_t index) {
    return format_text("chunks/{}/{}", level, index);
}

Content::Content(Pack pack)
    : pack_(std::move(pack)), info_(unpack<GameInfo>(pack_, game_info_entry)) {}

template <class T>
Ref<T> Content::find(std::string_view name) const {
    auto& folder = unpacked_[asset_folder<T>];
    auto found = folder.find(name);
    if (found == folder.end()) {
        const std::string entry = asset_entry<T>(name);
        if (name.empty() || !pack_.has(entry)) return nullptr;
        found = folder.emplace(name, share(unpack<T>(pack_, entry))).first;
    }
    return std::static_pointer_cast<const T>(found->second);
}

template <class T>
Ref<T> Content::get(std::string_view name) const {
    if (Ref<T> asset = find<T>(name)) return asset;
    refuse("nothing in {}/ is called '{}'; {}", asset_folder<T>, name, suggest(name, names<T>()));
}

void Content::release_unused() const {
    for (auto& [folder, assets] : unpacked_)
        std::erase_if(assets, [](const auto& named) { return named.second.use_count() == 1; });
}

Chunk Content::chunk(const Level& level, std::size_t index) const {
    return unpack<Chunk>(pack_, chunk_entry(level.name, index), level);
}

template Ref<Level> Content::find(std::string_view) const;
template Ref<Level> Content::get(std::string_view) const;
template Ref<Model> Content::find(std::string_view) const;
template Ref<Model> Content::get(std::string_view) const;
template Ref<Sound> Content::find(std::string_view) const;
template Ref<Sound> Content::get(std::string_view) const;
template Ref<Font> Content::find(std::string_view) const;
template Ref<Font> Content::get(std::string_view) const;
template Ref<Texture> Content::find(std::string_view) const;
template Ref<Texture> Content::get(std::string_view) const;
template Ref<Script> Content::find(std::string_view) const;
template Ref<Script> Content::get(std::string_view) const;

}  // namespace murk
