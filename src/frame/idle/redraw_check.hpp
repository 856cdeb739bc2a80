#pragma once

#include "frame/frame.hpp"

namespace murk {

/// Lets a paused game stop drawing a picture that the window already shows.
class RedrawCheck {
public:
    /// Seconds. A window that is uncovered may have lost its picture, so none is trusted for
    /// longer.
    static constexpr double longest_rest = 0.5;

    /// False while the game's clock, the view, whatever moves and the interface are all as they
    /// were at the last call, which was `elapsed` seconds ago. The look is changed only from a
    /// menu, which shows the change.
    bool is_due(const Frame& frame, IVec2 window, double elapsed);

private:
    double ticks_ = -1;
    std::optional<std::uint64_t> fingerprint_;
    double rested_ = 0;
};

}  // namespace murk
