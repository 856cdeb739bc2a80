#include "cli/web/serve.hpp"

#include "cli/load.hpp"
#include "cli/web/site_server.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "player/outcome.hpp"

namespace murk {
namespace {

std::uint64_t hash_of_entries(const PackEntries& entries) {
    std::uint64_t hash = 0;
    for (const auto& [name, bytes] : entries)
        hash = hash_bytes(bytes, hash_bytes(bytes_of(name), hash));
    return hash;
}

/// Logs the problems, and throws the errors as text for the browser to show.
void report_to_browser(const Problems& problems) {
    std::string errors;
    for (const Problem& problem : problems.all()) {
        log_problem(problem);
        if (problem.severity == Severity::Error) errors += describe(problem) + '\n';
    }
    if (!errors.empty()) throw std::runtime_error{errors + "\nMend this, and load the page again."};
}

/// A browser keeps saves by port, so the same one is used whenever it is free.
void bind_server(SiteServer& server, std::optional<int> port) {
    constexpr int usual_port = 8642, spare_ports = 20;
    const int first = port.value_or(usual_port), last = port ? first : first + spare_ports;
    for (int tried = first; tried <= last; ++tried) {
        if (server.bind(tried)) return;
    }
    throw ContentError{{},
                       format_text("port {} cannot be used; choose another with --port", first)};
}

}  // namespace

void serve_game(const BakeRequest& request, const Start& start, std::optional<int> port) {
    const WebPlayerFiles player = read_web_player();
    std::uint64_t served = 0;
    const auto bake = [&](void (*tell)(const Problems&)) -> std::optional<SiteFiles> {
        Problems problems;
        BakedGame baked = bake_and_check(request, {}, problems);
        tell(problems);
        const std::uint64_t hash = hash_of_entries(baked.entries);
        if (hash == served) return std::nullopt;
        SiteFiles files = make_site(player, std::move(baked.entries), start, GameIcon{request.path},
                                    SiteForm::Folder);
        served = hash;
        return files;
    };
    SiteServer server{bake(report).value_or(SiteFiles{}), [&] { return bake(report_to_browser); }};
    bind_server(server, port);
    log_line(format_text("Open {} in a browser. Load the page again after a change. Ctrl+C stops.",
                         server.address()));
    server.run();
}

}  // namespace murk
