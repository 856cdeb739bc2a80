#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <span>

namespace murk {

/// The audio device. With none, it is simply silent.
class Speaker {
public:
    /// `fill` is called on another thread for interleaved stereo samples.
    Speaker(int samples_a_second, std::function<void(std::span<float>)> fill);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    [[nodiscard]] bool is_open() const { return device_ != 0; }
    /// How much longer a sound that is mixed now takes to reach the player than a picture does.
    [[nodiscard]] static int queued_frames();
    /// Call once a frame. If the device has gone, sound carries on through the default one.
    void recover(bool device_added);

private:
    using Clock = std::chrono::steady_clock;

    void open_default();
    void shut();

    int samples_a_second_;
    std::function<void(std::span<float>)> fill_;
    std::uint32_t device_ = 0;
    bool has_worked_ = false;
    Clock::time_point next_try_;
};

}  // namespace murk
