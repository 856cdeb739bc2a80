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

/// A pack in which a browser can begin play long before all of it has come.
struct OrderedPack {
    Bytes bytes;
    std::size_t opening_size = 0;  // the first screen reads only this many of them
    bool opens_with_movie = false;
};

/// Learns the order by playing the opening and entering each level. A wrong guess costs the player
/// a wait, and nothing else. Throws a ContentError if the game cannot begin at `start`.
OrderedPack order_for_download(const Bytes& pack, const Start& start);

/// The same files always give the same bytes. Only the page is deflated: the rest is compressed.
Bytes zip_site(const SiteFiles& files);

/// Writes the game as one .html, a .zip or a folder, as `output` is named, and gives the bytes
/// written. In a folder it replaces only the files of an earlier build. Throws a ContentError.
std::size_t write_web_game(const WebPlayerFiles& player, PackEntries entries, const GameIcon& icon,
                           const Path& output);

}  // namespace murk
