// One instruction can be very slow, such as `<` on huge strings. Only a clock notices that.
#pragma once

namespace murk {

/// Whoever runs scripts supplies these. Both count seconds from any start.
struct ScriptClocks {
    double (*wall)() = [] { return 0.0; };
    double (*processor)() = wall;
    double patience = 5;  // the seconds that one run may take; a tick's runs may take twice that
};

class TimeLimit {
public:
    explicit TimeLimit(ScriptClocks clocks) : clocks_(clocks) {}

    void begin_tick() {
        earlier_runs_ = 0;
        processor_at_tick_ = clocks_.processor();
    }
    void begin_run() { run_began_ = clocks_.wall(); }
    void end_run() { earlier_runs_ += clocks_.wall() - run_began_; }

    [[nodiscard]] bool run_is_late() const {
        return exceeds(clocks_.wall() - run_began_, clocks_.patience);
    }
    [[nodiscard]] bool tick_is_late() const { return exceeds(earlier_runs_, 2 * clocks_.patience); }

private:
    /// Processor time is slow to read, but shows that the process was not merely kept waiting.
    [[nodiscard]] bool exceeds(double taken, double allowed) const {
        return taken > allowed && clocks_.processor() - processor_at_tick_ > allowed;
    }

    ScriptClocks clocks_;
    double earlier_runs_ = 0;  // seconds, in this tick
    double run_began_ = 0;
    double processor_at_tick_ = clocks_.processor();
};

}  // namespace murk
