#include "cli/web/site.hpp"

#include <nlohmann/json.hpp>

#include "audio/ramp.hpp"
#include "cli/release/players.hpp"
#include "core/embedded.hpp"
#include "core/format.hpp"
#include "core/serial.hpp"
#include "core/text.hpp"
#include "player/web_pack.hpp"

namespace murk {
namespace {

std::string base64(ByteView bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(bytes.size() - at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < count; ++i)
            bits |= std::uint32_t{bytes[at + i]} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i)
            text += i > count ? '=' : digits[bits >> (18 - 6 * i) & 63];
    }
    return text;
}

std::string html_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        const bool is_markup = std::string_view{"&<>\"'"}.find(c) != std::string_view::npos;
        escaped += is_markup ? format_text("&#{};", int{c}) : std::string{c};
    }
    return escaped;
}

/// With no `<`, so that nothing in it can end its script element.
std::string json_for_script(const nlohmann::json& json) {
    std::string escaped;
    for (const char c : json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
        escaped += c == '<' ? "\\u003c" : std::string{c};
    return escaped;
}

std::string css_colours(const InterfaceSettings& ui) {
    std::string css;
    for (const auto& [name, colour] : {std::pair{"text", ui.text_colour},
                                       {"highlight", ui.highlight_colour},
                                       {"panel", ui.panel_colour},
                                       {"border", ui.border_colour}}) {
        css += format_text("--{}:{};", name, colour_text(colour));
    }
    return css;
}

/// In one pass, so that a title which looks like a mark is left as it is.
std::string fill_marks(std::string_view page,
                       const std::map<std::string_view, std::string>& values) {
    constexpr std::string_view opening = "%murk:";
    std::string filled;
    for (std::size_t mark = 0; (mark = page.find(opening)) != std::string_view::npos;) {
        const std::size_t name = mark + opening.size(), end = page.find('%', name);
        const auto value = values.find(page.substr(name, end - name));
        if (value == values.end() || end == std::string_view::npos) {
            throw ContentError{{},
                               "the web player is of another version of Murk; install it again"};
        }
        filled.append(page.substr(0, mark)).append(value->second);
        page.remove_prefix(end + 1);
    }
    return filled.append(page);
}

/// Adds the file, and describes it as a Download of web/protocol.d.ts.
nlohmann::json add_download(SiteFiles& files, ByteView bytes) {
    const std::string name = format_text("{}/{:016x}.bin", site_data_folder, hash_bytes(bytes));
    files[name].assign(bytes.begin(), bytes.end());
    return {{"name", name}, {"size", bytes.size()}};
}

void add_parts(SiteFiles& files, ByteView bytes, std::size_t part_size, nlohmann::json& list) {
    for (std::size_t at = 0; at < bytes.size(); at += part_size)
        list.push_back(
            add_download(files, bytes.subspan(at, std::min(part_size, bytes.size() - at))));
}

/// A small part keeps a wait in play short, but itch.io takes at most 1,000 files.
std::size_t part_size_for(std::size_t pack_size) {
    return std::max<std::size_t>(512 << 10, pack_size / 900);
}

std::string licence_notices() {
    std::string all;
    for (const auto& [name, text] : licence_files()) all += text;
    return all;
}

std::string embedded_files(const SiteFiles& files) {
    std::string html;
    for (const auto& [name, bytes] : files) {
        html += format_text(R"(<script type="text/plain" data-file="{}">)", name);
        html += base64(bytes) + "</script>\n";
    }
    return html;
}

}  // namespace

WebPlayerFiles read_web_player() {
    return {std::string{text_of(read_player_file(Target::Web, "page.html"))},
            read_player_file(Target::Web, "murk-player.wasm.gz")};
}

SiteFiles make_site(const WebPlayerFiles& player, PackEntries entries, const Start& start,
                    const GameIcon& icon, SiteForm form) {
    const auto info = from_bytes<GameInfo>(entries.at(std::string{game_info_entry}));
    const Settings settings = info.settings_for("", start.overrides);
    entries[std::string{start_entry}] = to_bytes(start);
    const OrderedPack pack = order_for_download(write_pack(std::exchange(entries, {})), start);

    SiteFiles files;
    nlohmann::json game{{"id", lower_case(settings.id.empty() ? settings.title : settings.id)},
                        {"hasTitleScreen", info.has_title_screen && start.level.empty()},
                        {"hasCrouching", info.has_crouching(start.overrides)},
                        {"opensWithMovie", pack.opens_with_movie},
                        {"aspect", columns_of(settings.look.aspect) / 240.0},
                        {"mixRate", mix_rate},
                        {"player", add_download(files, player.module)}};
    const ByteView bytes{pack.bytes};
    const std::size_t part_size = part_size_for(bytes.size());
    add_parts(files, bytes.first(pack.opening_size), part_size, game["parts"]);
    game["openingParts"] = game["parts"].size();
    add_parts(files, bytes.subspan(pack.opening_size), part_size, game["parts"]);

    const std::string page = fill_marks(
        player.page,
        {{"title", html_escaped(settings.title)},
         {"colours", css_colours(settings.ui)},
         {"icon", "data:image/png;base64," + base64(icon.png(64))},
         {"licences", html_escaped(licence_notices())},
         {"game", json_for_script(game)},
         {"embedded", form == SiteForm::OneFile ? embedded_files(std::exchange(files, {})) : ""}});
    files[site_page].assign(page.begin(), page.end());
    return files;
}

}  // namespace murk
