#include "cli/reload/live_reloader.hpp"

namespace murk {

LiveReloader::LiveReloader(Rebaker& rebaker, Handover handover)
    : rebaker_(rebaker),
      handover_(std::move(handover)),
      worker_(&LiveReloader::keep_baking, this) {}

LiveReloader::~LiveReloader() {
    rebaker_.stopping = true;
    worker_.join();
}

std::unique_ptr<Session> LiveReloader::successor(Session& current, Services services) {
    {
        const std::lock_guard lock{mutex_};
        for (Edition& edition : editions_) handover_.offer(std::move(edition));
        editions_.clear();
    }
    return handover_.successor(current, services);
}

int LiveReloader::draw(std::vector<Quad>& quads, int top) {
    Notices notices;
    for (const Problem& error : handover_.errors()) notices.show_problem(error);
    notices.draw_problems(quads, top);
    const int bottom = top + notices.problems_height();
    if (!rebaker_.busy) return bottom;
    constexpr std::string_view word = "Baking...";
    const IVec2 size = measure_text(word, {}) + IVec2{8, 4};
    const IVec2 at = interface_size - size - 4;
    quads.push_back({.place = {at.x, at.y, size.x, size.y}, .blend = Blend::Average});
    draw_text(quads, word, at + IVec2{4, 2}, {});
    return bottom;
}

void LiveReloader::keep_baking() {
    while (!rebaker_.stopping) {
        std::this_thread::sleep_for(Rebaker::pause);
        std::optional<Edition> edition = rebaker_.poll();
        const std::lock_guard lock{mutex_};
        if (edition) editions_.push_back(std::move(*edition));
    }
}

}  // namespace murk
