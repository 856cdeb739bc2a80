// The web player. In place of `main`, the page's worker calls these: see web/worker/engine.d.ts.
#include <emscripten/em_macros.h>

#include "core/format.hpp"
#include "core/serial.hpp"
#include "core/text.hpp"
#include "platform/web/page.hpp"
#include "player/live/live_play.hpp"
#include "player/outcome.hpp"
#include "player/saves/import.hpp"
#include "player/user_folder.hpp"
#include "player/web/page_replay.hpp"
#include "player/web_pack.hpp"

namespace murk {
namespace {

struct WebPlayer {
    std::optional<Content> content;
    Start start;
    std::optional<LivePlay> live;
    std::optional<PageReplay> replay;
} web_player;

/// Logs whatever `work` throws.
template <class Work>
bool succeeds(Work&& work) {
    return run_guarded([&] {
               work();
               return Fine;
           }) == Fine;
}

/// Options that the file does not mention stay as they are.
void import_options(LivePlay& live, const Path& file) {
    const std::string name = file.filename().string();
    Problems ignored_lines;
    const Preferences imported{read_text_file(file), name, ignored_lines};
    const std::vector<Assignment> options = imported.chosen();
    for (const Assignment& option : options) live.choose(option);
    std::string line = name + (options.empty() ? " sets no options." : " has set your options.");
    if (!options.empty() && !ignored_lines.all().empty())
        line += " Some lines were not understood.";
    page_report_import(line.c_str());
}

void import_input_folder(LivePlay& live) {
    std::vector<OutsideSave> saves;
    for (const auto& entry : std::filesystem::directory_iterator{page_input_folder}) {
        const Path& file = entry.path();
        const std::string bytes{text_of(read_file(file))};
        // Some browsers and mail programs add .txt to the name of a file that looks like text.
        if (extension_of(file) == ".txt" &&
            decode_save(bytes, save_label_depth).fault == SaveFault::Damaged &&
            file.stem().extension() != ".save") {
            import_options(live, file);
        } else {
            saves.push_back({file.filename().string(), bytes});
        }
    }
    for (const std::string& line : import_saves(live.saves(), live.settings().saves.slots, saves))
        page_report_import(line.c_str());
    live.show_new_saves();
}

/// `settings` has a line for each KEY=VALUE.
Start start_with(Start start, std::string_view settings) {
    for (const std::string_view line : split(settings, '\n')) {
        if (line.empty()) continue;
        const std::size_t equals = line.find('=');
        if (equals == line.npos)
            throw ContentError{{}, format_text("'{}' should be KEY=VALUE", line)};
        start.overrides.push_back(
            {std::string{line.substr(0, equals)}, std::string{line.substr(equals + 1)}});
    }
    return start;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE bool player_open(double pack_size) {
    const auto from_page = [](std::uint64_t offset, std::span<std::uint8_t> into) {
        page_read_pack(static_cast<double>(offset), into.data(), into.size());
        return true;
    };
    return succeeds([&] {
        const Content& content = web_player.content.emplace(
            Pack::streamed(from_page, static_cast<std::uint64_t>(pack_size), ""));
        web_player.start = from_bytes<Start>(content.pack().read(start_entry));
    });
}

/// It holds both saves and options. The page fills it before `player_play`.
EMSCRIPTEN_KEEPALIVE const char* player_user_folder() {
    static const Path folder =
        user_folder(UserFolder::Data, web_player.content.value(), web_player.start);
    return folder.c_str();
}

EMSCRIPTEN_KEEPALIVE bool player_play() {
    return succeeds([] {
        web_player.live.emplace(web_player.content.value(), web_player.start,
                                LivePlayOptions{.in_browser = true});
    });
}

EMSCRIPTEN_KEEPALIVE bool player_frame(double seconds) {
    return succeeds([&] { web_player.live.value().run_frame(seconds); });
}

EMSCRIPTEN_KEEPALIVE bool player_import() {
    return succeeds([] { import_input_folder(web_player.live.value()); });
}

EMSCRIPTEN_KEEPALIVE bool player_replay(const char* path, const char* settings, int shot_ticks) {
    return succeeds([&] {
        Problems problems;
        Recording recording = parse_recording(read_text_file(path), Path{path}.filename().string(),
                                              problems, web_player.content.value().info().actions);
        report(problems);
        web_player.replay.emplace(web_player.content.value(),
                                  start_with(web_player.start, settings), std::move(recording),
                                  shot_ticks);
    });
}

EMSCRIPTEN_KEEPALIVE double player_replay_some() {
    double played = 0;
    return succeeds([&] { played = web_player.replay.value().play_some(); }) ? played : -1;
}
}

}  // namespace murk
