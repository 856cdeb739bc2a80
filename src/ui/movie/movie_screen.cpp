#include "ui/movie/movie_screen.hpp"

#include "ui/widgets/gestures.hpp"

namespace murk {

void MovieScreen::tick(const Input& input, UiContext& ui) {
    if (!is_playing()) {
        // A lost focus presses only the pause key, and must not set the movie going again.
        const std::optional<std::size_t> picked =
            input.pressed(Action::Cancel) ? 0 : menu_.tick(input, ui.theme(), ui.sounds);
        if (picked) menu_ = {};
        if (picked == 1U) end(false);
        return;
    }
    // A press in its first moments was meant for whatever came before it.
    const bool has_begun = ticks_ >= ticks_a_second / 2;
    skips_ = accepts(input) || (skips_ && (input.held(Action::Use) || input.held(Action::Confirm)));
    if (has_begun && skips_) return end(false);
    if (cancels(input) || (has_begun && input.pressed(Action::Click))) {
        menu_ = {{"Resume"_words, "Skip"_words}, ui.theme()};
        menu_.put(interface_size / 2, {0.5f, 0.5f});
    } else if (++ticks_ == reader_.movie().ticks()) {
        end(true);
    }
}

void MovieScreen::draw(Frame& frame, const UiContext& ui) const {
    frame.clear();
    frame.ticks = ticks_;
    frame.view = widened({}, frame.look.aspect);
    frame.look.sky = frame.look.fog = false;
    frame.plate = reader_.picture(ticks_ / ticks_a_movie_picture, frame.look.aspect);
    if (is_playing()) return;
    Theme::dim(frame.quads);
    menu_.draw(frame.quads, ui.theme());
}

void MovieScreen::listen(MovieSound& sound, const UiContext& ui) const {
    const SoundSettings& volumes = ui.game.settings().sound;
    sound.is_playing = is_playing();
    sound.position = ticks_ * (movie_sound_rate / ticks_a_second);
    // Its sound may be speech as well as music, so turning only one of those down leaves it.
    sound.volume = volumes.volume * std::max(volumes.effects_volume, volumes.music_volume);
    int part = ticks_ / ticks_a_second - 1;
    for (Ref<Sound>& held : sound.parts) {
        held = part < 0 ? nullptr : reader_.sound(part);
        ++part;
    }
}

void MovieScreen::end(bool was_whole) {
    *finished = was_whole;
    closed = true;
}

}  // namespace murk
