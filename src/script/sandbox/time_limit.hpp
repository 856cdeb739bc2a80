// One instruction can be very slow, such as `<` on huge strings. Only a clock notices that.
#pragma once

#include <chrono>
#include <ctime>

namespace murk {

/// A run may take `patience`, and a tick's runs twice that between them.
class TimeLimit {
public:
    using Seconds = std::chrono::duration<double>;

    explicit TimeLimit(Seconds patience) : patience_(patience) {}

    void begin_tick() {
        earlier_runs_ = {};
        cpu_at_tick_ = std::clock();
    }
    void begin_run() { run_began_ = Clock::now(); }
    void end_run() { earlier_runs_ += Clock::now() - run_began_; }

    [[nodiscard]] bool run_is_late() const { return exceeds(Clock::now() - run_began_, patience_); }
    [[nodiscard]] bool tick_is_late() const { return exceeds(earlier_runs_, 2 * patience_); }

private:
    using Clock = std::chrono::steady_clock;

    /// CPU time is slow to read, but shows that the process was not merely kept waiting.
    [[nodiscard]] bool exceeds(Seconds taken, Seconds allowed) const {
        return taken > allowed &&
               static_cast<double>(std::clock() - cpu_at_tick_) / CLOCKS_PER_SEC > allowed.count();
    }

    Seconds patience_;
    Seconds earlier_runs_{};  // of this tick
    Clock::time_point run_began_;
    std::clock_t cpu_at_tick_ = std::clock();
};

}  // namespace murk
