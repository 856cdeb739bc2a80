// A player who can see the whole game, but changes it only by ordinary inputs.
#pragma once

#include <functional>
#include <set>

#include "game/input/recording.hpp"
#include "game/progress/progress.hpp"
#include "game/world/world.hpp"
#include "player/session.hpp"

namespace murk::pilot {

/// A step of the route cannot be done.
struct Lost {
    std::string reason;
};

/// Ticks between decisions. Deciding more often would only make the recording longer.
inline constexpr int beat = 4;

class Pilot {
public:
    /// With no `saves`, it keeps its own in memory.
    Pilot(const Content& content, SaveSlots* saves)
        : session(content, {}, {saves}), own_actions(content.info().actions) {}

    /// Throws Lost if the player dies or a script fails.
    void hold(const TickInput& input, int ticks = beat);
    void wait(int ticks) { hold({}, ticks); }
    /// A press, and a pause long enough to see what it did.
    void tap(Action action, int pause = 14);
    /// Throws Lost, saying that `what` never happened, after `seconds`.
    void hold_until(const TickInput& input, const std::function<bool()>& done, int seconds,
                    std::string_view what);
    /// This beat's `look` towards a view, which gathers speed and eases off.
    Vec2 turn_to(float yaw, float pitch = 0, float fastest = 3);

    void remark(std::string_view line);
    [[nodiscard]] std::string recording();
    [[nodiscard]] int ticks() const { return ticks_; }

    [[nodiscard]] World& world() { return session.game().world(); }
    [[nodiscard]] Status status() const { return session.game().status(); }
    [[nodiscard]] Vec3 feet() const { return status().position; }
    [[nodiscard]] const Character& character() { return world().progress.character; }
    [[nodiscard]] const Inventory& inventory() { return world().progress.inventory; }
    /// "" if none is open.
    [[nodiscard]] std::string_view screen() const;
    /// Throws Lost if the level has none of that name.
    [[nodiscard]] Entity entity(std::string_view name);
    [[nodiscard]] std::string name_of(Entity entity);
    [[nodiscard]] Vec3 position_of(Entity entity);
    [[nodiscard]] float distance_to(Vec3 point) const;
    /// The yaw along which the forward key leads.
    [[nodiscard]] float heading() const;
    /// Degrees from straight ahead, positive to the left.
    [[nodiscard]] float bearing_to(Vec3 point) const;
    /// Where the player is and what they have, for a message.
    [[nodiscard]] std::string situation();

    Session session;
    std::vector<std::string> own_actions;
    bool runs = false;
    std::set<std::string> given_up;  // enemies that could not be reached, and drops once tried

private:
    void end_stretch();

    std::string lines_;
    InputRun stretch_;
    int ticks_ = 0;
};

// Walking.
/// The ground at that place that is most nearly level with the player.
Vec3 ground_at(Pilot& pilot, float x, float z);
bool can_walk_to(Pilot& pilot, Vec3 goal);
/// One beat's input towards `goal`: by the navigation mesh where it helps, and otherwise straight.
TickInput stride_to(Pilot& pilot, Vec3 goal, bool run);
/// Until `done` or another level, reading and fighting on the way.
void walk_to(Pilot& pilot, Vec3 goal, const std::function<bool()>& done);
void go_to(Pilot& pilot, Vec3 goal, float near_enough);
void face(Pilot& pilot, Vec3 point);
void use(Pilot& pilot, Entity entity);
void take(Pilot& pilot, std::string_view pickup);
void open_door(Pilot& pilot, Entity door);
void leave_for(Pilot& pilot, std::string_view level);
void push_cart(Pilot& pilot, Entity cart, float metres);
void ride(Pilot& pilot, Entity cart_or_lift);
/// Crouched, and in a straight line, since the navigation mesh does not go under things.
void crawl_to(Pilot& pilot, Vec3 goal);
/// From either end to the other.
void climb(Pilot& pilot, Entity ladder);

// Fighting.
/// Fights whatever has come for the player, and takes remedies. True if that took any time.
bool keep_safe(Pilot& pilot);
void hunt(Pilot& pilot, Entity enemy);

// Screens.
/// Sits through doors, cutscenes, speech and notes, up to a question or any other screen. True if
/// that took any time.
bool read_on(Pilot& pilot);
bool has_controls(Pilot& pilot);
/// Reads on, and the player must then be free to move.
bool regain_controls(Pilot& pilot);
/// The first is 1, and the last -1.
void answer(Pilot& pilot, int choice);
void equip(Pilot& pilot, std::string_view item);
void consume(Pilot& pilot, std::string_view item);
void combine(Pilot& pilot, std::string_view one, std::string_view other);
// Each of these works a screen that has just been opened, and closes it.
void buy(Pilot& pilot, Entity trader, std::span<const std::string> items);
void store(Pilot& pilot, std::string_view item);
void fetch(Pilot& pilot, std::string_view item);
void dial(Pilot& pilot, std::string_view digits);
void save(Pilot& pilot);

/// Gives the recording. Throws a ContentError that names the line at which it was lost, and then
/// `pilot` holds the recording so far. With `saved_at`, it chooses Continue, and takes up the route
/// after the step that saves there.
std::string follow_route(Pilot& pilot, const Path& route, bool verbose, std::string saved_at = "");

}  // namespace murk::pilot
