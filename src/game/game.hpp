// A game in play: its levels and what outlasts them. A tick depends on nothing but its input.
#pragma once

#include "asset/content.hpp"
#include "game/base/entity.hpp"
#include "game/base/transition.hpp"
#include "game/input/input.hpp"

namespace murk {

class Archive;
class VisitedLevel;
struct Datum;
struct Model;
struct Progress;
struct World;

/// Where and how a game begins. Whatever is left out comes from the game itself.
struct Start {
    std::string level;
    std::optional<Vec3> position;
    std::optional<float> yaw;
    std::vector<Assignment> overrides;
};

/// How dark the picture is, from 0 to 1, and where that is heading.
struct Fade {
    float darkness = 0;
    float goal = 0;
    float step = 0;  // change in darkness per tick

    void start(float to, float seconds);
    void tick();
    [[nodiscard]] bool done() const { return darkness == goal; }
};

/// The summary that traces and diagnostics show.
struct Status {
    std::string_view level;
    Vec3 position;
    float yaw = 0;
    float pitch = 0;
    bool grounded = false;
    bool riding = false;
    bool noclip = false;
    std::size_t loaded_chunks = 0;
    std::size_t chunks = 0;
    std::string_view camera;  // the live fixed camera's name, or empty
    float health = 0;
};

class Game {
public:
    /// Starts a new game. Throws a ContentError.
    Game(const Content& content, const Start& start);
    /// Loads what `write` returned. A save from another version of the game must go through
    /// `migrate_save` first. Of `start`, only `overrides` is used, and `level` if the saved level
    /// has gone.
    Game(const Content& content, const Start& start, const Datum& saved);
    ~Game();

    void tick(const Input& input);

    /// Fades out, moves the player, and fades in. If the level cannot be entered, the player stays
    /// where they are and a problem is listed.
    void travel(std::string level, std::string spawn, Transition transition = Transition::Automatic,
                const std::string& door = "");
    [[nodiscard]] bool travelling() const { return destination_.has_value(); }
    /// Counts the ticks of the door transition, and is empty when that is not on screen.
    [[nodiscard]] std::optional<int> door_ticks() const { return door_ticks_; }
    /// Returns the maker's model for that transition, or null for the built-in door.
    [[nodiscard]] const Model* door_model() const { return door_model_.get(); }

    /// Returns the level being played. Other visited levels are frozen until the player returns.
    [[nodiscard]] World& world() { return *world_; }
    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] Progress& progress() { return *progress_; }
    [[nodiscard]] const Progress& progress() const { return *progress_; }
    [[nodiscard]] const Settings& settings() const;
    /// Replaces `Start::overrides` in every level. Music that a script chose keeps playing.
    void change_overrides(std::vector<Assignment> overrides);
    [[nodiscard]] const std::vector<Assignment>& overrides() const { return overrides_; }
    [[nodiscard]] Status status() const;
    /// Hashes what a save would hold of the player and the current level.
    [[nodiscard]] std::uint64_t state_hash() const;
    /// Saves everything but the scripts' data and any travel that is under way. With `for_file`,
    /// the levels are already JSON, so the result can be written to a file but not loaded directly.
    [[nodiscard]] Datum write(bool for_file = false);
    /// Returns a visited level, loading it if need be, or null if it is unvisited or has gone. The
    /// pointer is valid until the player next travels.
    World* visited(const std::string& level);

    Properties flags;
    bool ended = false;
    Fade fade;
    std::uint64_t ticks = 0;        // since the new game began
    std::uint64_t playthrough = 0;  // shared by the saves of one new game; 0 until the first save
    // The session, which does the saving, keeps these three up to date.
    bool can_save = false;        // the player is alive, and free to act
    bool mid_hook = false;        // a save now would hold half of a script's work
    bool wants_autosave = false;  // An autosave is due as soon as one is safe.
    /// Problems met in play. The code that shows them empties the list.
    std::vector<Problem> problems;
    /// The companions who came through the last exit, as they were in the level left and as they
    /// are now. The scripts empty the list.
    std::vector<std::pair<Entity, Entity>> companions_moved;

private:
    void serialize_globals(Archive archive);
    World& world_of(const std::string& level);
    [[nodiscard]] bool leads_through_door(const std::string& level, Transition transition) const;
    void tick_travel();
    void finish_travelling();
    void unload_distant_levels();

    const Content& content_;
    std::vector<Assignment> overrides_;
    std::unique_ptr<Progress> progress_;
    std::map<std::string, std::unique_ptr<VisitedLevel>> levels_;
    std::vector<const VisitedLevel*> recent_;  // the levels that stay loaded, latest first
    std::unique_ptr<Datum> unknown_items_;     // carried from save to save; see `migrate_save`
    World* world_ = nullptr;
    std::optional<std::pair<std::string, std::string>> destination_;  // level and spawn
    bool through_door_ = false;
    bool through_exit_ = false;
    std::optional<int> door_ticks_;
    Ref<Model> door_model_;
};

/// Returns the level that `start` names, or else the game's first.
std::string starting_level(const Content& content, const Start& start);

}  // namespace murk
