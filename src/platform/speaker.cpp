#include "platform/speaker.hpp"

#include <SDL.h>

namespace murk {

Speaker::Speaker(int samples_a_second, std::function<void(std::span<float>)> fill)
    : fill_(std::move(fill)) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec wanted{};
    wanted.freq = samples_a_second;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 1024;  // 23 ms; less crackles when a software renderer has every core busy
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
        static_cast<Speaker*>(self)->fill_({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (is_open()) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (is_open()) SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace murk
