#include "script/stagehand.hpp"

namespace murk {

void Stagehand::take_camera(const Source& source) {
    camera_holder_ = source;
    ++camera_turn_;
}

void Stagehand::release_camera() {
    camera_holder_.reset();
    ++camera_turn_;
    give_camera_back(game_.world());
}

void Stagehand::fade(const Source& source, float darkness, float seconds) {
    if (game_.travelling()) return;
    game_.fade.start(darkness, seconds);
    fade_holder_ = darkness > 0 ? std::optional{source} : std::nullopt;
}

void Stagehand::release_fade() {
    constexpr float seconds = 0.35f;
    if (fade_holder_) fade({}, 0, seconds);
    fade_holder_.reset();
}

void Stagehand::release(const Source& source) {
    if (camera_holder_ == source) release_camera();
    if (fade_holder_ == source) release_fade();
}

void Stagehand::release_all() {
    release_camera();
    release_fade();
}

}  // namespace murk
