// A game as a web page and the files that it downloads.
#pragma once

#include "cli/release/game_icon.hpp"
#include "game/game.hpp"

namespace murk {

/// What `make players` builds from web/ and the engine.
struct WebPlayerFiles {
    std::string page;  // with marks such as %murk:title% to fill in
    Bytes module;      // gzipped WebAssembly
};

/// Throws a ContentError, as `read_player_file` does.
WebPlayerFiles read_web_player();

/// Files by their paths from the page's folder.
using SiteFiles = std::map<std::string, Bytes>;

inline constexpr const char* site_page = "index.html";
/// Holds the downloads. They are named for their contents, so no cache mixes two builds.
inline constexpr const char* site_data_folder = "murk-data";

enum class SiteForm { Folder, OneFile };

/// Throws a ContentError.
SiteFiles make_site(const WebPlayerFiles& player, PackEntries entries, const Start& start,
                    const GameIcon& icon, SiteForm form);

}  // namespace murk
