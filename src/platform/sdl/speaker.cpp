#include "platform/speaker.hpp"

#include <SDL.h>

#include "platform/system.hpp"

namespace murk {

Speaker::Speaker(int samples_a_second, std::function<void(std::span<float>)> fill)
    : samples_a_second_(samples_a_second), fill_(std::move(fill)) {
    open_default();
}

Speaker::~Speaker() {
    shut();
}

int Speaker::queued_frames() {
    return 0;  // The device's buffer lasts about as long as a frame takes to show.
}

void Speaker::recover(bool device_added) {
    if (is_open() && SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED) return;
    // A sound server that restarts announces nothing, so a device that once worked is polled for.
    if (!device_added && !(has_worked_ && Clock::now() >= next_try_)) return;
    constexpr std::chrono::seconds between_tries{2};
    next_try_ = Clock::now() + between_tries;
    // Starting the subsystem again would list every device as newly added.
    if (device_added && !is_open()) return open_default();
    shut();
    open_default();
}

void Speaker::open_default() {
    const MutedStderr muted;
    if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    // With no device, SDL would wait there for eight seconds in case one came.
    if (on_windows && SDL_GetNumAudioDevices(0) == 0) return;
    SDL_AudioSpec wanted{};
    wanted.freq = samples_a_second_;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 1024;  // 23 ms; less crackles when a software renderer has every core busy
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
        static_cast<Speaker*>(self)->fill_({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (!is_open()) return;
    has_worked_ = true;
    SDL_PauseAudioDevice(device_, 0);
}

void Speaker::shut() {
    if (is_open()) SDL_CloseAudioDevice(device_);
    device_ = 0;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace murk
