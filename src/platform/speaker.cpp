#include "platform/speaker.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

namespace murk {
namespace {

/// Silences standard error while it lives. With no sound card, ALSA fills it with complaints.
class Hush {
public:
    Hush() {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~Hush() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;

private:
    int saved_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
};

}  // namespace

Speaker::Speaker(int samples_a_second, std::function<void(std::span<float>)> fill)
    : fill_(std::move(fill)) {
    const Hush hush;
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
