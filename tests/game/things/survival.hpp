// A floor for the verbs of survival horror, in first person or under a fixed camera.
#pragma once

#include "game/world/thing_data.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {

class Survival : public Theatre {
protected:
    GltfObject& put(const std::string& name, const char* kind, Vec3 at) {
        return level.object(name).at(at).property("entity", kind);
    }
    /// A cube of 1 m that stands on `at`.
    GltfObject& crate(const std::string& name, Vec3 at) {
        return put(name, "prop", at).box({-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f});
    }
    void use_fixed_camera() {
        level.object("Only").at({0, 3, 8}).rotated(look_rotation(0, -15)).camera(60);
        level.object("Zone").box({-30, -9, -30}, {30, 9, 30}).property("zone", "Only");
    }
    void add_sound(const std::string& name) const {
        std::filesystem::copy_file(folder / "sounds/bell.ogg",
                                   folder / ("sounds/" + name + ".ogg"));
    }
    std::string hero_clip() {
        const Figure& hero = world().registry.get<Figure>(world().player);
        return playing_clip(hero.animator, *hero.model)->name;
    }

    /// Plays the lines straight through, and again with a save and a load between every two.
    void expect_exact_across_saves(const std::vector<std::string>& lines) {
        begin();
        std::vector<std::uint64_t> hashes;
        for (const std::string& line : lines) {
            play(line);
            hashes.push_back(session->game().state_hash());
        }
        begin();
        for (std::size_t i = 0; i < lines.size(); ++i) {
            play(lines[i]);
            ASSERT_EQ(session->game().state_hash(), hashes[i]) << "after playing " << lines[i];
            const Datum saved = through_a_file(session->snapshot());
            session.emplace(*content, Start{}, Services{}, saved);
            ASSERT_EQ(session->game().state_hash(), hashes[i]) << "after loading " << lines[i];
        }
    }
};

/// Runs a test in first person, and in a room.
class SurvivalViews : public Survival, public testing::WithParamInterface<bool> {
protected:
    SurvivalViews() {
        if (is_room()) use_fixed_camera();
    }
    static bool is_room() { return GetParam(); }
};

}  // namespace murk::test
