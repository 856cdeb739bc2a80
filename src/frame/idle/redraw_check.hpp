#pragma once

#include "frame/frame.hpp"

namespace murk {

/// Lets a paused game stop drawing a picture that the window already shows.
class RedrawCheck {
public:
    /// `overlay` holds only what is drawn over a world that stands still. False while it and the
    /// window's size are as they were at the last call.
    bool is_due(const Frame& overlay, IVec2 window);
    /// For when the world or the look may have changed, or the window may have lost its picture.
    /// The next two are due, since a driver may learn of a new size only on showing a picture.
    void forget() { frames_due_ = 2; }

private:
    std::optional<std::uint64_t> fingerprint_;
    int frames_due_ = 0;
};

}  // namespace murk
