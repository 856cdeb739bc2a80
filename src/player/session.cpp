#include "player/session.hpp"

#include "core/log.hpp"
#include "game/picture/sound_builder.hpp"
#include "game/world/world.hpp"

namespace murk {

Session::Session(const Content& content, Start start, Services services)
    : content_(content), start_(std::move(start)), services_(services) {
    begin(content.info().has_title_screen && start_.level.empty());
}

void Session::tick(const TickInput& input) {
    input_ = {input, input_.now};
    const Request::Kind request = interface_->tick(input_).kind;
    take_sounds(interface_->sounds);
    if (request == Request::Kind::Quit) wants_to_quit_ = true;
    if (request == Request::Kind::NewGame || request == Request::Kind::ToTitle) {
        begin(request == Request::Kind::ToTitle);
        game_->fade.darkness = 1;
        game_->fade.start(0, 0.8f);
        return;
    }
    if (interface_->is_paused()) return;

    const Input heard = interface_->took_input() ? Input{} : input_;
    game_->tick(scripts_->holds_controls() ? Input{} : heard);
    deliver_events(heard);
}

void Session::draw(float fraction, Frame& frame, bool outlines) {
    builder_.build(*game_, interface_->is_paused() ? 1 : fraction, frame, outlines);
    interface_->draw(game_->door_ticks() ? std::span<const Quad>{} : scripts_->hud(), frame);
}

void Session::listen(SoundFrame& frame) {
    describe_sound(*game_, frame);
    if (interface_->is_paused()) {
        for (SoundLoop& loop : frame.loops)
            loop.cue.volume *= loop.cue.bus == Bus::Music ? 1 : 0.25f;
    }
    frame.one_shots.clear();
    frame.one_shots.swap(one_shots_);
}

void Session::begin(bool at_title) {
    Start start = start_;
    const std::string title_music =
        content_.info().settings_for("", start.overrides).sound.title_music;
    if (at_title && !title_music.empty()) start.overrides.push_back({"sound.music", title_music});

    scripts_.reset();
    interface_.reset();
    game_.emplace(content_, start);
    interface_.emplace(*game_, services_, at_title);
    scripts_.emplace(*game_, *interface_, at_title ? Scripts::Mode::Title : Scripts::Mode::Play);
    // So that the first picture already shows what the scripts set up.
    deliver_events({});
}

void Session::deliver_events(const Input& input) {
    // What scripts cause in answer waits in the world's list for the next tick.
    events_.clear();
    events_.swap(game_->world().events);
    for (const Event& event : events_) interface_->hear(event);
    scripts_->tick(input, events_);
    interface_->follow(!scripts_->holds_controls());

    take_sounds(game_->world().sounds);
    for (const Problem& problem : game_->problems) {
        log_problem(problem);
        interface_->show_problem(problem);
        met_error_ |= problem.severity == Severity::Error;
    }
    game_->problems.clear();
}

void Session::take_sounds(std::vector<SoundCue>& sounds) {
    // A replay never listens, and must not pile them up.
    constexpr std::size_t most_waiting = 64;
    for (SoundCue& cue : sounds) {
        if (one_shots_.size() < most_waiting) one_shots_.push_back(std::move(cue));
    }
    sounds.clear();
}

}  // namespace murk
