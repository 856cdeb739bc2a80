// Handles, voices and muffling, as the mixer is told of them.
#include "audio/mixer.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class ScriptedSound : public Theatre {
protected:
    const SoundFrame& heard() {
        session->listen(frame_);
        return frame_;
    }
    void add_sound(const std::string& name) {
        std::filesystem::copy_file(folder / "sounds/bell.ogg",
                                   folder / ("sounds/" + name + ".ogg"));
    }
    std::string name_heard(const SoundCue& cue) const { return content->name_of(cue.sound); }

    /// Plays a tick, and returns the loudest sample that the mixer makes for it.
    float peak_of_next_tick(Mixer& mixer) {
        play("1");
        mixer.submit(heard());
        std::vector<float> stereo(2 * mix_rate / ticks_a_second);
        mixer.mix(stereo);
        return std::ranges::max(stereo);
    }

private:
    SoundFrame frame_;
};

TEST_F(ScriptedSound, ALoopFadesFollowsAndEndsWithItsEntity) {
    puppet("elf", 4);
    begin_with(R"(local elf = murk.find("elf")
        local hum = murk.sound("bell", { loop = true, follow = elf, volume = 2, fade = 1 })
        murk.wait(1)
        hum.pitch = 0.5
        hum:fade(1, 2)
        elf.position = murk.vec(6, 0, 0)
        murk.wait(2)
        elf:remove()
        murk.wait()
        murk.flags.playing = hum.playing)");
    play("15");
    EXPECT_NEAR(heard().loops.at(0).cue.volume, 0.5f, 1e-4f);
    play("105");
    const SoundCue cue = heard().loops.at(0).cue;
    EXPECT_NEAR(cue.volume, 1.5f, 1e-4f);
    EXPECT_EQ(cue.pitch, 0.5f);
    EXPECT_NEAR(cue.position.value().x, 6, 1e-3f);
    play("65");
    EXPECT_TRUE(heard().loops.empty());
    EXPECT_EQ(flag("playing"), "false");
}

TEST_F(ScriptedSound, LoopsAndHandlesAreSavedAndOnlyPlacedOnesStayBehind) {
    add_cellar();
    script("game", R"(
        local drone = murk.sound("bell", { loop = true, volume = 0.25 })
        return {
            start = function()
                murk.data.drip = murk.sound("bell", { loop = true, position = murk.vec(1, 0, 0) })
            end,
            tick = function()
                if murk.pressed("jump") then murk.start(murk.travel, murk.level() == "main" and "cellar" or "main") end
                if murk.held("use") then murk.data.drip:stop(0.5) drone:stop() end
            end })");
    begin();
    play("1 jump\n120");
    save_and_load();
    ASSERT_EQ(heard().loops.size(), 1);
    EXPECT_EQ(heard().loops[0].cue.volume, 0.25f);
    play("1 jump\n120");
    EXPECT_EQ(heard().loops.size(), 2);
    play("16 use");
    ASSERT_EQ(heard().loops.size(), 1);
    EXPECT_NEAR(heard().loops[0].cue.volume, 0.5f, 1e-4f);
    play("16 use");
    EXPECT_TRUE(heard().loops.empty());
}

TEST_F(ScriptedSound, AOneShotFadesInAndIsSilentOnceStopped) {
    begin_with(R"(local ring = murk.sound("bell", { pitch = 0.1, fade = 0.1 })
        murk.wait(0.5)
        murk.flags.playing = ring.playing
        ring:stop())");
    Mixer mixer;
    std::vector<float> peaks;
    for (int i = 0; i < 40; ++i) peaks.push_back(peak_of_next_tick(mixer));
    EXPECT_EQ(flag("playing"), "true");
    EXPECT_LT(peaks[0], peaks[20] / 4);
    EXPECT_GT(peaks[28], 0.05f);
    EXPECT_EQ(peaks[33], 0);
}

TEST_F(ScriptedSound, ASpeakerHasABlipOrAVoiceThatStopsWithTheBox) {
    for (const char* name : {"text_tick", "text_tick_old_man", "hello"}) add_sound(name);
    begin_with(R"(murk.say("One two three", "Old Man") murk.say("One two three", "Girl")
        murk.say("One two three", "Girl", { voice = "hello" }))");
    play("1");
    EXPECT_EQ(name_heard(heard().one_shots.at(0)), "text_tick_old_man");
    play("1 confirm\n1\n1 confirm\n2");
    EXPECT_EQ(name_heard(heard().one_shots.back()), "text_tick");
    play("1 confirm\n1");
    heard();
    play("1 confirm\n5");
    const std::vector<SoundCue> spoken = heard().one_shots;
    ASSERT_EQ(spoken.size(), 1);
    EXPECT_EQ(name_heard(spoken[0]), "hello");
    play("1 confirm\n1\n1 confirm\n1");
    const SoundCue last = heard().changes.at(0);
    EXPECT_EQ(last.handle, spoken[0].handle);
    EXPECT_EQ(last.volume, 0);
}

TEST_F(ScriptedSound, AWallMufflesMoreThanAPillarAndItsOwnCaseNotAtAll) {
    level.object("Wall").box({-3, 0, -4.2f}, {3, 4, -4});
    level.object("Pillar").box({3.9f, 0, -0.1f}, {4.1f, 4, 0.1f});
    level.object("Radio").box({-6.3f, 0, -0.3f}, {-5.7f, 0.6f, 0.3f});
    begin_with(
        R"(for _, at in ipairs { murk.vec(0, 1, -8), murk.vec(8, 1, 0), murk.vec(-6, 0.1, 0), murk.vec(0, 0, 15) } do
        murk.sound("bell", { loop = true, position = at })
    end)");
    play("2");
    std::vector<float> muffling;
    for (const SoundLoop& loop : heard().loops) muffling.push_back(loop.cue.muffling);
    EXPECT_THAT(muffling, testing::ElementsAre(0.8f, 0.4f, 0, 0));
}

}  // namespace
}  // namespace murk::test
