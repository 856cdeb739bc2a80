#include "probe/probe.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/shell_word.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/progress_bar.hpp"
#include "player/png.hpp"

namespace murk {
namespace {

using namespace probing;
using Json = nlohmann::ordered_json;

struct ProbeRequest {
    Path path;
    Path map;
    Path replays;
    bool json = false;
    ProbeOptions options;
};

struct WrittenReplay {
    Path file;
    std::string command;
};

Path replay_folder(const ProbeRequest& request) {
    if (!request.replays.empty()) return request.replays;
    const Path game = real_path(request.path);
    const Path cache = user_cache_folder();
    if (cache.empty())
        throw ContentError{{},
                           "there is nowhere to keep the replays; name a folder with --replays"};
    return cache / "probe" /
           format_text("{}-{:08x}", game.stem().string(),
                       hash_bytes(bytes_of(game.string())) >> 32);
}

WrittenReplay write_replay(const ProbeRequest& request, const Finding& finding,
                           const Evidence& evidence, std::size_t number) {
    const Path file = replay_folder(request) /
                      format_text("{}-{}-{}.replay", finding.level, finding.kind, number);
    const Start& start = evidence.start;
    const Vec3 feet = start.position.value_or(Vec3{0});
    std::string command = format_text(
        "murk replay {} {} --level {} --player={},{},{} --yaw={}", shell_path(request.path),
        shell_path(file), shell_word(start.level), feet.x, feet.y, feet.z, start.yaw.value_or(0));
    for (const auto& [key, value] : start.overrides)
        command += format_text(" --set {}={}", key, value);
    std::string text = format_text("# {}: {}\n# {}\n", finding.kind, finding.message, command);
    for (const InputRun& stretch : evidence.inputs) text += format_input_run(stretch) + '\n';
    write_file(file, bytes_of(text));
    return {file, command};
}

double to_millimetres(float metres) {
    return std::round(metres * 1000.0) / 1000 + 0.0;
}

Json finding_json(const Finding& finding, const std::optional<WrittenReplay>& replay) {
    const Vec3 at = finding.position;
    return {{"kind", finding.kind},
            {"level", finding.level},
            {"pos", {to_millimetres(at.x), to_millimetres(at.y), to_millimetres(at.z)}},
            {"message", finding.message},
            {"object", finding.object.empty() ? Json() : Json(finding.object)},
            {"replay", replay ? Json(replay->file.string()) : Json()},
            {"command", replay ? Json(replay->command) : Json()}};
}

std::string file_of_level(const BakedGame& baked, const std::string& level) {
    const auto found = std::ranges::find_if(
        baked.assets, [&](const AssetReport& asset) { return Path{asset.file}.stem() == level; });
    return found != baked.assets.end() ? found->file : level;
}

ProbeReport probe_with_progress(const Content& content, ProbeOptions options) {
    ProgressBar progress;
    std::string current;
    options.show_progress = [&](const std::string& level, double done) {
        if (std::exchange(current, level) != level) progress.begin("probing " + level);
        progress.show(done);
    };
    return probe_game(content, options);
}

/// Logs the findings and writes their replays.
Json list_findings(const ProbeRequest& request, const BakedGame& baked, const ProbeReport& report) {
    Json list = Json::array();
    for (const Finding& finding : report.findings) {
        const std::size_t number = list.size() + 1;
        log_problem({Severity::Error,
                     {file_of_level(baked, finding.level)},
                     format_text("{} [{}]: {}", finding.kind, number, finding.message)});
        std::optional<WrittenReplay> replay;
        if (finding.evidence) {
            replay = write_replay(request, finding, *finding.evidence, number);
            log_line("  to see it, add --video OUT.gif to: " + replay->command);
        } else if (finding.kind == "hole" || finding.kind == "stuck") {
            log_line(
                "  there is no replay: a new game did not go the same way, as when a lock, a "
                "script or an actor is in the way");
        }
        list.push_back(finding_json(finding, replay));
    }
    return list;
}

int run_probe(ProbeRequest request) {
    Problems problems;
    const BakedGame baked =
        bake_and_check({.path = request.path, .light = false}, {request.map}, problems);
    report(problems);
    const Content content = playable(baked, request.path);
    // A bare room brings its neighbours along, but they were not asked for.
    if (!content.info().has_title_screen)
        request.options.level = starting_level(content, {request.options.level});
    request.options.map = !request.map.empty();
    const ProbeReport probed = probe_with_progress(content, request.options);

    Json json{{"findings", list_findings(request, baked, probed)}, {"levels", Json::array()}};
    std::string text;
    for (const auto& [name, floor_area, ticks, complete] : probed.levels) {
        json["levels"].push_back({{"name", name},
                                  {"floor_area", std::lround(floor_area)},
                                  {"ticks", ticks},
                                  {"complete", complete}});
        text += format_text("{}: {:.0f} m² reached in {} ticks\n", name, floor_area, ticks);
        if (complete) continue;
        log_problem({Severity::Warning,
                     {file_of_level(baked, name)},
                     "the ticks ran out before all of it was explored, so there may be more to "
                     "find; raise --ticks"});
    }
    const std::size_t count = probed.findings.size();
    text += format_text("{} finding{}\n", count, count == 1 ? "" : "s");
    if (request.json) text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    std::fputs(text.c_str(), stdout);
    if (request.options.map) write_png(request.map, probed.map);
    return count == 0 ? Fine : BadContent;
}

void add_count_option(CLI::App& app, const std::string& name, const std::string& help, double least,
                      std::uint64_t& count) {
    const auto store = [name, least, &count](const std::string& text) {
        const double number = parse_number(text).value_or(-1);
        if (number < least || number > 1e15 || number != std::floor(number)) {
            throw CLI::ValidationError{
                name, format_text("'{}' should be a whole number, {} or more", text, least)};
        }
        count = static_cast<std::uint64_t>(number);
    };
    app.add_option_function<std::string>(name, store, format_text("{} ({})", help, count))
        ->type_name("N");
}

}  // namespace

Command define_probe(CLI::App& app) {
    const auto request = std::make_shared<ProbeRequest>();
    app.description("Play-test by machine, for holes, traps and what cannot be seen or reached");
    app.footer("Example: murk probe mygame --map map.png");
    add_path_argument(app, request->path);
    app.add_option("--level", request->options.level, "Probe only this level")->type_name("NAME");
    add_count_option(app, "--ticks", "Stop exploring a level after about this many ticks", 1,
                     request->options.ticks);
    add_count_option(app, "--seed", "Another seed tries other moves", 0, request->options.seed);
    app.add_option("--map", request->map, "Draw each level from above, with the findings")
        ->type_name("OUT.png");
    app.add_option("--replays", request->replays,
                   "Write the replays of holes and traps here, and not in the user's cache")
        ->type_name("DIR");
    app.add_flag("--json", request->json, "Print the findings as JSON");
    return [request] { return run_probe(*request); };
}

}  // namespace murk
