#include "script/host/camera_control.hpp"

namespace murk {

void CameraControl::take_camera(const HookId& source) {
    camera_holder_ = source;
    ++camera_turn_;
}

void CameraControl::release_camera() {
    camera_holder_.reset();
    ++camera_turn_;
    restore_camera(game_.world());
}

void CameraControl::fade(const HookId& source, float darkness, float seconds) {
    if (game_.travelling()) return;
    game_.fade.start(darkness, seconds);
    fade_holder_ = darkness > 0 ? std::optional{source} : std::nullopt;
}

void CameraControl::release_fade() {
    constexpr float seconds = 0.35f;
    if (fade_holder_) fade({}, 0, seconds);
    fade_holder_.reset();
}

void CameraControl::release(const HookId& source) {
    if (camera_holder_ == source) release_camera();
    if (fade_holder_ == source) release_fade();
}

void CameraControl::release_all() {
    release_camera();
    release_fade();
}

}  // namespace murk
