#pragma once

#include <array>

#include "asset/sound.hpp"

namespace murk {

/// Where a movie has got to, and its sound around that moment.
struct MovieSound {
    bool is_playing = false;
    int position = 0;  // frames of sound from the movie's start
    float volume = 1;
    /// The parts before, at and after `position`, as MovieReader gives them. Null is silence.
    std::array<Ref<Sound>, 3> parts;
};

}  // namespace murk
