#pragma once

#include "asset/movie/movie.hpp"
#include "frame/movie_sound.hpp"
#include "ui/screen/screen.hpp"

namespace murk {

/// Plays a movie in place of the game's picture. A tick only counts time: the movie is decoded
/// when it is drawn or heard.
class MovieScreen final : public Screen {
public:
    /// Throws a ContentError if there is no such movie.
    MovieScreen(const Content& content, std::string name) : reader_(content, std::move(name)) {}

    [[nodiscard]] std::string_view name() const override { return "movie"; }
    [[nodiscard]] const MovieScreen* as_movie() const override { return this; }
    void tick(const Input& input, UiContext& ui) override;
    void draw(Frame& frame, const UiContext& ui) const override;
    void listen(MovieSound& sound, const UiContext& ui) const;

    [[nodiscard]] const std::string& movie_name() const { return reader_.name(); }
    /// Is false while the player has paused it.
    [[nodiscard]] bool is_playing() const { return menu_.empty(); }

    /// This is set as it closes, to true if it was played to its end.
    const std::shared_ptr<std::optional<bool>> finished = std::make_shared<std::optional<bool>>();

private:
    void end(bool was_whole);

    mutable MovieReader reader_;
    int ticks_ = 0;
    bool skips_ = false;  // The skip key has been pressed, and is still held.
    Menu menu_;
};

}  // namespace murk
