// Serves a game to browsers on this machine, and to no other.
#pragma once

#include <functional>
#include <mutex>

#include "cli/web/site.hpp"

namespace httplib {
class Server;
struct Request;
struct Response;
}  // namespace httplib

namespace murk {

class SiteServer {
public:
    /// Gives newer files, or nothing if the game has not changed. What it throws is shown in
    /// place of the page.
    using Rebuild = std::function<std::optional<SiteFiles>()>;

    /// `rebuild` may be empty. It is called each time that the page is loaded, on another thread.
    explicit SiteServer(SiteFiles files, Rebuild rebuild = {});
    ~SiteServer();

    /// With a port of 0 it takes any that is free. False if the port is in use.
    bool bind(int port);
    [[nodiscard]] std::string address() const;
    /// Answers requests until `stop`.
    void run();
    void stop();

private:
    void answer(const httplib::Request& request, httplib::Response& response);

    std::unique_ptr<httplib::Server> server_;
    int port_ = 0;
    std::mutex mutex_;
    SiteFiles files_;
    SiteFiles earlier_files_;  // which a page that is still open may be downloading
    Rebuild rebuild_;
};

}  // namespace murk
