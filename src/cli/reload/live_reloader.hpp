// Bakes on a thread of its own while the game is played.
#pragma once

#include <mutex>
#include <thread>

#include "cli/reload/handover.hpp"
#include "player/reloader.hpp"

namespace murk {

class LiveReloader final : public Reloader {
public:
    /// `rebaker` is this one's to use for as long as it lives.
    LiveReloader(Rebaker& rebaker, Handover handover);
    ~LiveReloader() override;

    std::unique_ptr<Session> successor(Session& current, Services services) override;
    void restart_here() override { handover_.restart_here(); }
    int draw(std::vector<Quad>& quads, int top) override;

private:
    void keep_baking();

    Rebaker& rebaker_;
    Handover handover_;
    std::mutex mutex_;
    std::vector<Edition> editions_;  // under the mutex
    std::thread worker_;
};

}  // namespace murk
