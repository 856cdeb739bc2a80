#include "cli/web/site_server.hpp"

#include <httplib.h>

#include "core/format.hpp"

namespace murk {
namespace {

constexpr const char* loopback = "127.0.0.1";

/// Another site can point its own name at this machine, and must not then read the game.
bool names_this_machine(const std::string& host) {
    const std::string name = host.substr(0, host.rfind(':'));
    return name == loopback || name == "localhost";
}

/// The library's default would let two games share a port.
void allow_quick_restart([[maybe_unused]] socket_t socket) {
#ifndef _WIN32
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
}

void refuse_request(httplib::Response& response, int status, const std::string& text) {
    response.status = status;
    response.set_content(text, "text/plain; charset=utf-8");
}

}  // namespace

SiteServer::SiteServer(SiteFiles files, Rebuild rebuild)
    : server_(std::make_unique<httplib::Server>()),
      files_(std::move(files)),
      rebuild_(std::move(rebuild)) {
    server_->set_socket_options(allow_quick_restart);
    server_->set_default_headers(
        {{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}});
    server_->set_payload_max_length(0);
    // This comes before the library's matching of routes, whose std::regex fails on a long path.
    server_->set_pre_routing_handler([this](const auto& request, auto& response) {
        answer(request, response);
        return httplib::Server::HandlerResponse::Handled;
    });
}

SiteServer::~SiteServer() = default;

bool SiteServer::bind(int port) {
    port_ = port == 0                               ? server_->bind_to_any_port(loopback)
            : server_->bind_to_port(loopback, port) ? port
                                                    : -1;
    return port_ > 0;
}

std::string SiteServer::address() const {
    return format_text("http://{}:{}/", loopback, port_);
}

void SiteServer::run() {
    server_->listen_after_bind();
}

void SiteServer::stop() {
    server_->stop();
}

void SiteServer::answer(const httplib::Request& request, httplib::Response& response) {
    if (!names_this_machine(request.get_header_value("Host")))
        return refuse_request(response, 403, "Open " + address());
    const std::string name = request.path.size() > 1 ? request.path.substr(1) : site_page;
    const std::lock_guard held{mutex_};
    try {
        std::optional<SiteFiles> next = name == site_page && rebuild_ ? rebuild_() : std::nullopt;
        if (next) earlier_files_ = std::exchange(files_, std::move(*next));
    } catch (const std::exception& failure) {
        return refuse_request(response, 500, failure.what());
    }
    const SiteFiles& files = files_.contains(name) ? files_ : earlier_files_;
    const auto file = files.find(name);
    if (file == files.end()) return refuse_request(response, 404, "The game has no such file.");
    const std::string_view bytes = text_of(file->second);
    response.set_content(
        bytes.data(), bytes.size(),
        name == site_page ? "text/html; charset=utf-8" : "application/octet-stream");
}

}  // namespace murk
