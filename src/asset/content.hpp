// A pack's entries as typed, validated assets.
#pragma once

#include "asset/level.hpp"
#include "asset/pack.hpp"
#include "asset/rename.hpp"
#include "asset/settings.hpp"
#include "asset/sheets.hpp"
#include "asset/words.hpp"

namespace murk {

struct Font;
struct Model;

struct Sound;

/// A Lua file.
struct Script {
    std::string file;  // for messages
    std::string source;
};

inline void validate(const Script& /*unused*/) {}

/// What the game's TOML files say.
struct GameInfo {
    std::vector<Assignment> settings;
    std::map<std::string, std::vector<Assignment>, std::less<>> level_settings;
    bool has_title_screen = false;  // a game folder does and a bare file does not
    Sheets items, actors, quests, particles;
    std::map<std::string, StringTable, std::less<>> languages;
    std::vector<Rename> renames;
    std::vector<std::string> actions;  // the names of the game's own, in the order of game.toml

    /// Null if the game has no table for it.
    [[nodiscard]] const StringTable* strings(std::string_view language) const;

    /// The defaults, then the game's settings, then the level's, then `overrides`.
    [[nodiscard]] Settings settings_for(std::string_view level,
                                        const std::vector<Assignment>& overrides) const;
    /// Is true if any level has a `player.crouch_height`.
    [[nodiscard]] bool has_crouching(const std::vector<Assignment>& overrides) const;
};

/// Each kind of asset has a folder, in a game and in its pack.
template <class T>
inline constexpr std::string_view asset_folder{};
template <>
inline constexpr std::string_view asset_folder<Level> = "levels";
template <>
inline constexpr std::string_view asset_folder<Model> = "models";
template <>
inline constexpr std::string_view asset_folder<Sound> = "sounds";
template <>
inline constexpr std::string_view asset_folder<Font> = "fonts";
template <>
inline constexpr std::string_view asset_folder<Texture> = "pictures";
template <>
inline constexpr std::string_view asset_folder<Script> = "scripts";

inline constexpr std::string_view game_info_entry = "game";
std::string chunk_entry(std::string_view level, std::size_t index);

template <class T>
std::string asset_entry(std::string_view name) {
    return std::string{asset_folder<T>}.append("/").append(name);
}

class Content {
public:
    explicit Content(Pack pack);

    [[nodiscard]] const GameInfo& info() const { return info_; }

    template <class T>
    [[nodiscard]] std::vector<std::string> names() const {
        return pack_.names_after(asset_entry<T>(""));
    }

    /// Null if there is none of that name. An asset is kept until `release_unused`.
    template <class T>
    [[nodiscard]] Ref<T> find(std::string_view name) const;

    /// Throws a ContentError that suggests a name if there is none.
    template <class T>
    [[nodiscard]] Ref<T> get(std::string_view name) const;

    /// The name that `find` gave it for. Empty for an asset that is not from the pack.
    template <class T>
    [[nodiscard]] std::string name_of(const Ref<T>& asset) const {
        for (const auto& [name, held] : unpacked_[asset_folder<T>]) {
            if (held == asset) return name;
        }
        return "";
    }

    /// Frees the assets that nothing else holds a Ref to.
    void release_unused() const;

    /// For what has a reader of its own.
    [[nodiscard]] const Pack& pack() const { return pack_; }

    /// Unpacked afresh each time, so that it can be unloaded.
    [[nodiscard]] Chunk chunk(const Level& level, std::size_t index) const;

private:
    Pack pack_;
    GameInfo info_;
    // By folder, then name.
    mutable std::map<std::string_view, std::map<std::string, Ref<void>, std::less<>>> unpacked_;
};

}  // namespace murk
