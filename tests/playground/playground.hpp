// Bakes levels written in code and plays them.
#pragma once

#include "game/frame_builder.hpp"
#include "game/game.hpp"
#include "game/movement/walker.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {

/// A game folder whose first level is `level`.
struct GameFolder {
    ScratchFolder folder;
    GltfBuilder level;
    std::string game_toml;

    /// Writes levels/main.glb and game.toml, and bakes them with whatever else is in the folder.
    /// Throws on any problem.
    Content bake(bool light = false) const;
    /// The problems that `bake` throws for, or nothing.
    [[nodiscard]] std::string bake_error() const;
};

/// Calls `tick` for each tick of lines such as "90 forward run".
void for_each_tick(std::string_view lines, const std::function<void(const TickInput&)>& tick,
                   OwnActions own = {});

/// Throws if there is no such entity.
Vec3 position_in(World& world, std::string_view name);

class Playground : public testing::Test, protected GameFolder {
protected:
    void begin(const Start& start = {}, bool light = false);
    void begin_lit() { begin({}, true); }
    void play(std::string_view lines, const std::function<void()>& after_each_tick = {});

    [[nodiscard]] World& world() { return game->world(); }
    [[nodiscard]] Vec3 feet() const { return game->status().position; }
    [[nodiscard]] Vec3 position_of(std::string_view name) { return position_in(world(), name); }
    /// Each call refills the same frame.
    const Frame& picture(float fraction = 1);

    std::optional<Content> content;
    std::optional<Game> game;

private:
    Input input_;
    FrameBuilder builder_;
    Frame frame_;
};

}  // namespace murk::test
