#pragma once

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

private:
    std::function<void(std::span<float>)> fill_;
    std::uint32_t device_ = 0;
};

}  // namespace murk
