// Npcs that walk by the navigation mesh, to where a script sends them or round a patrol.
#pragma once

#include "core/archive.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

struct Errand {
    enum class State : std::uint8_t { Arrived, Walking, Blocked };
    enum class Company : std::uint8_t { None, Following, Waiting };

    State state = State::Arrived;
    bool scripted = false;  // A script gave the goal, and the patrol waits for it.
    Vec3 goal;
    float speed = 0;
    std::vector<Vec3> corners;  // in reverse order, so the next is at the back
    Vec3 mark;                  // where it was when it last made headway
    int held_up = 0;            // ticks since then
    int stop = 0;               // the index of its next patrol marker
    int waited = 0;             // ticks at that marker
    std::vector<std::string> patrol;

    Company company = Company::None;
    bool keeping_up = false;  // A companion is on its way to the player.
    std::vector<Vec3> trail;  // where the player has walked and it has yet to, the oldest first
};

/// Is true of an npc that follows the player, or has been told to wait.
inline bool is_companion(const World& world, Entity entity) {
    const auto* errand = world.registry.try_get<Errand>(entity);
    return errand != nullptr && errand->company != Errand::Company::None;
}

/// Plays the clip that suits `speed`, or at a standstill the one that the npc was placed with.
void show_pace(World& world, Entity entity, float speed);

/// Sets an npc that has a `patrol` on its way.
void add_patrol(World& world, Entity entity);

/// Sends an npc to `goal` at `speed` m/s. Its Errand tells how that ends.
void send_npc(World& world, Entity entity, Vec3 goal, float speed);

/// Is true if the npc is too far from the player to walk.
bool is_out_of_range(const World& world, Entity entity);
/// Puts an npc at its goal at once.
void finish_errand(World& world, Entity entity);

void tick_errands(World& world);
void serialize_errand(Archive archive, World& world, Entity entity);

}  // namespace murk
