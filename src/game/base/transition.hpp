#pragma once

namespace murk {

/// The effect between two levels. Automatic is the door if either is a fixed-camera room.
enum class Transition { Automatic, Fade, Door };

inline constexpr int door_transition_ticks = 66;

}  // namespace murk
