#include "web/browser.hpp"

#include <unistd.h>

#include <regex>
#include <thread>

#include "cli/web/site_server.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "player/playback.hpp"
#include "player/replay.hpp"
#include "player/session.hpp"
#include "player/web_pack.hpp"
#include "software/software_renderer.hpp"
#include "timing.hpp"

namespace murk::bench {
namespace {

/// Mean milliseconds by the clock, which is all that a page can read.
struct FrameCost {
    double tick = 0;
    double picture = 0;
};

/// Does what a page does with `?replay`.
FrameCost native_frame_cost(const Content& content, const Recording& recording) {
    Preferences preferences;
    InputPlayback playback{recording, preferences};
    Session session{content, {}, {.preferences = &preferences}};
    const WindowSettings window = session.game().settings().window;
    const std::size_t pitch = 4 * static_cast<std::size_t>(window.width);
    Bytes pixels(pitch * window.height);
    const auto renderer = make_software_renderer([&] {
        return PixelBuffer{pixels.data(), {window.width, window.height}, pitch};
    });
    Frame frame;
    FrameCost total;
    int ticks = 0, pictures = 0;
    while (const std::optional<TickInput> input = playback.next(session.interface())) {
        total.tick += cost_of([&] { session.tick(*input); }).wall;
        if (++ticks % ticks_between_page_pictures != 0) continue;
        ++pictures;
        total.picture += cost_of([&] {
                             session.draw(1, frame);
                             renderer->draw(frame, window);
                         }).wall;
    }
    return {total.tick / ticks, total.picture / pictures};
}

std::optional<FrameCost> chromium_frame_cost(const Path& chromium, const std::string& address) {
    std::vector<std::string> arguments{
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--enable-logging=stderr",
        "--user-data-dir=" + own_program().replace_filename("chromium").string(),
        address};
    if (geteuid() == 0) arguments.emplace_back("--no-sandbox");
    Process browser{chromium, arguments, Process::Pipe::Output};
    while (const std::optional<std::string> line = browser.read_line()) {
        if (line->find(":CONSOLE") != std::string::npos && line->find("error") != std::string::npos)
            throw std::runtime_error{*line};
        static const std::regex report{
            R"(played (\S+) ticks in (\S+) ms, and drew (\S+) pictures in (\S+) ms)"};
        if (std::smatch found; std::regex_search(*line, found, report)) {
            return FrameCost{std::stod(found[2]) / std::stod(found[1]),
                             std::stod(found[4]) / std::stod(found[3])};
        }
    }
    return std::nullopt;
}

}  // namespace

void bench_browser(const Content& content, const Path& recording) {
    const std::optional<Path> chromium = find_program("chromium");
    if (!chromium) throw std::runtime_error{"chromium is not installed"};

    PackEntries entries;
    for (const std::string& name : content.pack().names_after(""))
        entries[name] = content.pack().read(name);
    SiteFiles files =
        make_site(read_web_player(), std::move(entries), {}, GameIcon{recording}, SiteForm::Folder);
    files["bench.replay"] = read_file(recording);
    SiteServer server{std::move(files)};
    if (!server.bind(0)) throw std::runtime_error{"no port is free"};

    const FrameCost native = native_frame_cost(content, read_recording(recording));
    std::jthread serving{[&](const std::stop_token& token) {
        const std::stop_callback stopping{token, [&] { server.stop(); }};
        server.run();
    }};
    const auto web = chromium_frame_cost(*chromium, server.address() + "?replay=bench.replay");
    if (!web) throw std::runtime_error{"Chromium ended before the replay did"};

    print_heading({"Milliseconds", "Native", "Chromium", "Chromium / native"});
    const auto row = [](const char* name, double here, double there) {
        print("| {} | {:.2f} | {:.2f} | {:.2f} |", name, here, there, there / here);
    };
    row("Tick", native.tick, web->tick);
    row("Picture", native.picture, web->picture);
    row("Both", native.tick + native.picture, web->tick + web->picture);
}

}  // namespace murk::bench
