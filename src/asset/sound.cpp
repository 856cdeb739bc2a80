#include "asset/sound.hpp"

#include "asset/vorbis.hpp"
#include "core/serial.hpp"

namespace murk {

void validate(const Sound& sound) {
    require(sound.rate > 0 && sound.rate <= highest_sample_rate, "a sound has an impossible rate");
    require(sound.channels == 1 || sound.channels == 2, "a sound is neither mono nor stereo");
    const std::size_t samples =
        sound.vorbis.empty() ? std::size_t{sound.frames} * sound.channels : 0;
    require(sound.frames > 0 && sound.samples.size() == samples,
            "a sound is not the length it claims");
    if (sound.vorbis.empty()) return;
    require(VorbisDecoder{sound.vorbis}.channels() == sound.channels,
            "a sound has other channels than it claims");
}

}  // namespace murk
