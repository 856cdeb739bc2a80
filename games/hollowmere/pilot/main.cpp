// Turns routes into recordings, by playing a built game.
#include "core/format.hpp"
#include "core/log.hpp"
#include "pilot.hpp"
#include "platform/files.hpp"
#include "player/outcome.hpp"
#include "player/saves/save_folder.hpp"

namespace murk::pilot {
namespace {

/// A recording that was lost goes beside the game, to be watched, and the last good one stays.
void record(const Content& content, const Path& game, const Path& route, bool verbose) {
    Pilot pilot{content, nullptr};
    try {
        const std::string recording = follow_route(pilot, route, verbose);
        write_file(Path{route}.replace_extension(".replay"), bytes_of(recording));
        log_line(format_text("{}: {}", route.filename().string(), pilot.situation()));
    } catch (const ContentError&) {
        const Path lost = game.parent_path() / "lost.replay";
        write_file(lost, bytes_of(pilot.recording()));
        log_line(format_text("{} has the inputs so far", lost.string()));
        throw;
    }
}

/// The folder of saves is named after the place where its newest was made.
void carry_on(const Content& content, const Path& saves, const Path& route, bool verbose) {
    SaveSlots slots = saves_in(saves);
    Pilot pilot{content, &slots};
    follow_route(pilot, route, verbose, saves.filename().string());
    log_line(pilot.situation());
}

int run(std::vector<std::string> arguments) {
    const bool verbose = std::erase(arguments, "--verbose") > 0;
    Path saves;
    if (arguments.size() > 1 && arguments.front() == "--from") {
        saves = arguments[1];
        arguments.erase(arguments.begin(), arguments.begin() + 2);
    }
    if (arguments.size() < 2) {
        log_line("usage: hollowmere-pilot [--verbose] [--from SAVES] BUILT_GAME ROUTE...");
        return BadUsage;
    }
    const Path game = arguments.front();
    std::optional<Pack> pack = Pack::attached_to(game);
    if (!pack)
        throw ContentError{{game.string()}, "this holds no game; make one with 'murk build'"};
    const Content content{std::move(*pack)};
    for (const std::string& route : std::span{arguments}.subspan(1)) {
        if (saves.empty()) {
            record(content, game, route, verbose);
        } else {
            carry_on(content, saves, route, verbose);
        }
    }
    return Fine;
}

}  // namespace
}  // namespace murk::pilot

int main(int argc, char** argv) {
    return murk::run_guarded([&] { return murk::pilot::run({argv + 1, argv + argc}); });
}
