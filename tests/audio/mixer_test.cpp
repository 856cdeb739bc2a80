#include "audio/mixer.hpp"

#include <atomic>
#include <thread>

#include "core/random.hpp"
#include "import/sound/sound_reader.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using Signal = std::vector<Vec2>;
constexpr double full_turn = 2 * std::numbers::pi;

template <class Wave>
Ref<Sound> sound_of(int rate, int frames, Wave wave) {
    Sound sound{rate, 1, std::uint32_t(frames)};
    for (int i = 0; i < frames; ++i) {
        sound.samples.push_back(std::int16_t(std::lround(32768 * wave(double(i) / rate))));
    }
    return share(std::move(sound));
}

Ref<Sound> tone(double hertz, int rate = 22050, double level = 0.5) {
    return sound_of(rate, rate, [=](double t) { return level * std::sin(full_turn * hertz * t); });
}

/// A constant, so that the output is the gain itself.
Ref<Sound> steady(double level = 0.5) {
    return sound_of(mix_rate, mix_rate, [=](double) { return level; });
}

Signal run(Mixer& mixer, std::size_t frames) {
    std::vector<float> stereo(2 * frames, 9.0f);
    mixer.mix(stereo);
    // The measures below take maxima, which would pass over a NaN.
    EXPECT_TRUE(std::ranges::all_of(stereo, [](float sample) { return std::isfinite(sample); }));
    Signal signal(frames);
    for (std::size_t i = 0; i < frames; ++i) signal[i] = {stereo[2 * i], stereo[2 * i + 1]};
    return signal;
}

Signal play(const SoundFrame& frame, std::size_t frames) {
    Mixer mixer;
    mixer.submit(frame);
    return run(mixer, frames);
}

/// The largest difference between the left channel and `wave`, a function of seconds.
template <class Wave>
double worst_error(const Signal& signal, Wave wave, std::size_t from = 0) {
    double worst = 0;
    for (std::size_t i = from; i < signal.size(); ++i) {
        worst = std::max(worst, std::abs(signal[i].x - wave(double(i) / mix_rate)));
    }
    return worst;
}

double peak_of(const Signal& signal) {
    return worst_error(signal, [](double) { return 0.0; });
}

float largest_step(const Signal& signal) {
    float largest = 0;
    for (std::size_t i = 1; i < signal.size(); ++i) {
        largest = std::max(largest, std::abs(signal[i].x - signal[i - 1].x));
    }
    return largest;
}

double energy(const Signal& signal, double from_seconds, double to_seconds) {
    double sum = 0;
    for (auto i = std::size_t(from_seconds * mix_rate); i < std::size_t(to_seconds * mix_rate);
         ++i) {
        sum += glm::dot(signal.at(i), signal.at(i));
    }
    return sum;
}

TEST(Mixer, AWallTakesEightDecibelsOffAndFallsAwayAbove700Hertz) {
    for (const double hertz : {100, 700, 3000}) {
        const auto peak_with = [&](float muffling) {
            SoundFrame frame;
            frame.one_shots = {
                {.sound = tone(hertz, mix_rate), .position = Vec3{}, .muffling = muffling}};
            const Signal signal = play(frame, 8000);
            return peak_of({signal.begin() + 1000, signal.end()});
        };
        const double expected = std::pow(10, -8.0 / 20) / std::hypot(1, hertz / 700);
        EXPECT_NEAR(peak_with(1) / peak_with(0), expected, 0.03 * expected) << hertz;
    }
}

TEST(Mixer, IsSilentWithNothingToPlay) {
    Mixer mixer;
    EXPECT_TRUE(run(mixer, 1000) == Signal(1000, Vec2{0}));
}

TEST(Mixer, PlaysEveryRateAtTheAskedPitch) {
    for (const int rate : {8000, 22050, 44100, 48000, 96000}) {
        for (const float pitch : {0.5f, 1.0f, 1.37f}) {
            const Signal heard =
                play({.one_shots = {{.sound = tone(300, rate), .pitch = pitch}}}, 20000);
            const auto wave = [=](double t) { return 0.5 * std::sin(full_turn * 300 * pitch * t); };
            EXPECT_LT(worst_error(heard, wave, 20), 3e-4) << rate << " Hz, pitch " << pitch;
        }
    }
}

TEST(Mixer, KeepsStereoUnlessTheSoundHasAPlace) {
    const Ref<Sound> sound = share(Sound{mix_rate, 2, 2, {16384, -8192, 16384, -8192}});
    EXPECT_EQ(play({.one_shots = {{sound}}}, 1)[0], Vec2(0.5f, -0.25f));
    EXPECT_EQ(play({.one_shots = {{.sound = sound, .position = Vec3{0}}}}, 1)[0], Vec2{0.125f});
}

TEST(Mixer, FallsOffToExactlyNothingAtTheRange) {
    for (const float distance : {0.0f, 2.5f, 5.0f, 9.9f, 10.0f, 500.0f}) {
        const SoundCue cue{.sound = steady(), .position = Vec3{0, 0, -distance}, .range = 10};
        const double expected = 0.5 * std::pow(std::max(0.0, 1 - distance / 10.0), 2);
        EXPECT_NEAR(play({.one_shots = {cue}}, 10)[9].x, expected, expected * 1e-4) << distance;
    }
}

TEST(Mixer, PansWithTheListenerAtConstantPower) {
    const SoundCue ahead{.sound = steady(), .position = Vec3{3, 0, -5}, .range = 10};
    for (int yaw = 0; yaw < 360; yaw += 30) {
        const Placement listener{{3, 0, 0}, look_rotation(float(yaw))};
        const Vec2 heard = play({.listener = listener, .one_shots = {ahead}}, 1)[0] / 0.125f;
        // Turning left puts it on the right.
        EXPECT_NEAR(heard.y * heard.y, 1 + 0.9 * std::sin(full_turn * yaw / 360), 1e-4) << yaw;
        EXPECT_NEAR(glm::dot(heard, heard), 2, 1e-4) << yaw;
    }
}

TEST(Mixer, FadesALoopInAndOutAndThenFreesIt) {
    Mixer mixer;
    mixer.submit({.loops = {{7, {steady()}, 0.5f}}});
    EXPECT_LT(worst_error(run(mixer, mix_rate), [](double t) { return std::min(t, 0.5); }), 1e-4);
    mixer.submit({});
    EXPECT_LT(worst_error(run(mixer, mix_rate), [](double t) { return std::max(0.5 - t, 0.0); }),
              1e-4);
    mixer.submit({});
    EXPECT_EQ(mixer.voice_count(), 0u);
}

TEST(Mixer, CrossFadesWhenAnIdChangesItsSound) {
    Mixer mixer;
    mixer.submit({.loops = {{1, {steady(0.5)}, 1}}});
    run(mixer, mix_rate);
    mixer.submit({.loops = {{1, {steady(-0.25)}, 1}}});
    EXPECT_LT(worst_error(run(mixer, mix_rate), [](double t) { return 0.5 - 0.75 * t; }), 1e-4);
}

TEST(Mixer, ALoopListedAgainComesBackFromWhereItHadFadedTo) {
    const SoundFrame frame{.loops = {{1, {steady()}, 1}}};
    Mixer mixer;
    mixer.submit(frame);
    run(mixer, mix_rate);
    mixer.submit({});
    run(mixer, mix_rate / 2);
    mixer.submit(frame);
    EXPECT_EQ(mixer.voice_count(), 1u);
    EXPECT_LT(
        worst_error(run(mixer, mix_rate), [](double t) { return std::min(0.25 + t / 2, 0.5); }),
        1e-4);
}

TEST(Mixer, RampsChangesOfVolumeOverTwentyMilliseconds) {
    for (const bool by_bus : {false, true}) {
        SoundFrame frame{.loops = {{1, {steady()}, 0}}};
        Mixer mixer;
        mixer.submit(frame);
        run(mixer, 1000);
        (by_bus ? frame.volumes.master : frame.loops[0].cue.volume) = 0;
        mixer.submit(frame);
        EXPECT_LT(
            worst_error(run(mixer, 2000), [](double t) { return std::max(0.5 - 25 * t, 0.0); }),
            1e-3);
    }
}

TEST(Mixer, ScalesEachBusByItsOwnVolume) {
    const SoundFrame frame{.volumes = {.master = 0.5f, .effects = 0.2f, .music = 0.8f},
                           .one_shots = {{steady(0.5), Bus::Effects}, {steady(0.25), Bus::Music}}};
    EXPECT_FLOAT_EQ(play(frame, 1)[0].x, 0.5f * (0.2f * 0.5f + 0.8f * 0.25f));
}

TEST(Mixer, LeavesASeamlessLoopAsItIs) {
    const auto wave = [](double t) { return 0.5 * std::sin(full_turn * 441 * t + 1); };
    const Signal heard = play({.loops = {{1, {sound_of(22050, 350, wave)}, 0}}}, 20000);
    EXPECT_LT(worst_error(heard, wave, 300), 1e-4);
}

TEST(Mixer, SmoothsAStepAtTheEndOfASound) {
    const Ref<Sound> saw = sound_of(mix_rate, 4410, [](double t) { return 5 * t; });
    EXPECT_LT(largest_step(play({.loops = {{1, {saw}, 0}}}, 20000)), 0.005f);
    const Signal once = play({.one_shots = {{saw}}}, 5000);
    EXPECT_LT(largest_step(once), 0.005f);
    EXPECT_NEAR(once[4409].x, 0.5, 1e-3);
    EXPECT_EQ(once.back().x, 0);
}

// The file is 0.3 s of 0.5 sin(2 pi 440 t) on the left and 0.25 sin(2 pi 660 t) on the right.
TEST(Mixer, DecodesAndLoopsVorbisInStep) {
    Problems problems;
    const Ref<Sound> sound =
        share(read_sound(test::source_folder() / "tests/import/sound/tones.ogg", problems));
    Signal heard = play({.loops = {{1, {sound}, 0}}}, 2 * mix_rate);
    EXPECT_LT(worst_error(
                  heard, [](double t) { return 0.5 * std::sin(full_turn * 440 * t); }, 300),
              0.03);
    for (Vec2& frame : heard) frame.x = frame.y;
    EXPECT_LT(worst_error(
                  heard, [](double t) { return 0.25 * std::sin(full_turn * 660 * t); }, 300),
              0.03);
}

/// A tenth of a second of low tones with smooth ends.
Ref<Sound> low_burst() {
    return sound_of(mix_rate, mix_rate / 10, [](double t) {
        double sum = 0;
        for (int k = 0; k < 30; ++k) sum += std::sin(full_turn * (100 + 13 * k) * t + k * k);
        return 0.02 * sum * std::sin(full_turn * 5 * t);
    });
}

TEST(Mixer, EchoesForTheStatedTimeAndAboutAsLoudAsTheSound) {
    const double dry = energy(play({.one_shots = {{low_burst()}}}, mix_rate), 0, 1);
    for (const auto& [size, seconds] : {std::pair{0.0f, 0.3}, {0.5f, 1.2}, {1.0f, 4.8}}) {
        const Signal heard =
            play({.reverb = {1, size}, .one_shots = {{low_burst()}}}, 6 * mix_rate);
        const double half = seconds / 2;
        const double fall = 10 * std::log10(energy(heard, 0.2, 0.2 + half) /
                                            energy(heard, 0.2 + half, 0.2 + seconds));
        EXPECT_NEAR(fall, 30, 3) << size;
        EXPECT_NEAR(10 * std::log10(energy(heard, 0, 6) / dry), 3, 2) << size;
    }
}

TEST(Mixer, KeepsMusicOutOfTheReverb) {
    const Signal heard =
        play({.reverb = {1, 1}, .one_shots = {{low_burst(), Bus::Music}}}, mix_rate);
    EXPECT_GT(energy(heard, 0, 0.1), 1);
    EXPECT_EQ(energy(heard, 0.11, 1), 0);
}

TEST(Mixer, TurnsALoudMixDownWithoutClippingIt) {
    SoundFrame frame;
    frame.one_shots.assign(20, {tone(441, 44100, 0.9)});
    const Signal heard = play(frame, 20000);
    EXPECT_LE(peak_of(heard), 1);
    EXPECT_LT(worst_error(
                  heard, [](double t) { return std::sin(full_turn * 441 * t); }, 100),
              0.01);
}

TEST(Mixer, TheOldestOneShotGivesWay) {
    Mixer mixer;
    mixer.submit({.one_shots = {{steady(0.5)}}});
    SoundFrame crowd;
    crowd.one_shots.assign(1000, {steady(1 / 128.0)});
    mixer.submit(crowd);
    const Signal heard = run(mixer, 1000);
    EXPECT_FLOAT_EQ(heard.back().x, most_one_shots / 128.0f);
    EXPECT_LT(largest_step(heard), 0.003f);
}

TEST(Mixer, KeepsMusicAndTheLoudestOfTooManyLoops) {
    const Ref<Sound> sound = steady(1 / 64.0);
    SoundFrame frame;
    for (std::uint64_t id = 1; id <= 100; ++id) {
        frame.loops.push_back({id, {.sound = sound, .volume = float(id) / 100}, 0});
    }
    frame.loops[0].cue.bus = Bus::Music;
    double expected = 0.01;
    for (std::size_t i = 0; i < most_loops - 1; ++i) expected += double(100 - i) / 100;
    EXPECT_NEAR(play(frame, 1000).back().x, expected / 64, 1e-6);
}

TEST(Mixer, HoldsFewVoicesWhenNoDeviceIsMixing) {
    const SoundFrame frame{.one_shots = {{steady()}}};
    Mixer mixer;
    for (int i = 0; i < 1000; ++i) mixer.submit(frame);
    EXPECT_LE(mixer.voice_count(), 2 * (most_loops + most_one_shots));
}

TEST(Mixer, StaysInBoundsWhateverNumbersAScriptGives) {
    const Ref<Sound> sound = tone(300);
    for (const float odd : {std::nanf(""), infinity, -infinity, -1.0f, 0.0f, 1e30f}) {
        const SoundFrame frame{.reverb = {odd, odd},
                               .loops = {{1, {.sound = sound, .pitch = odd}, odd},
                                         {2, {.sound = sound, .volume = odd}},
                                         {3, {}}},
                               .one_shots = {{.sound = sound, .position = Vec3{odd}},
                                             {.sound = sound, .position = Vec3{0}, .range = odd},
                                             {}}};
        EXPECT_TRUE(std::ranges::all_of(play(frame, 5000), [](Vec2 v) {
            return std::abs(v.x) <= 1 && std::abs(v.y) <= 1;
        })) << odd;
    }
}

SoundFrame busy_frame(int tick, const Ref<Sound>& sound) {
    SoundFrame frame{.listener = {{0, 0, 0}, look_rotation(7.0f * float(tick))},
                     .reverb = {0.6f, float(tick) / 40}};
    frame.loops.push_back(
        {std::uint64_t(tick / 9), {.sound = sound, .position = Vec3{2, 0, 1}, .volume = 3}, 0.1f});
    if (tick % 4 == 0) frame.one_shots.push_back({.sound = sound, .pitch = 5.3f});
    return frame;
}

TEST(Mixer, GivesTheSameSamplesForAnyBlockSize) {
    const Ref<Sound> sound = tone(333);
    Mixer whole, pieces;
    Random random{1};
    double peak = 0;
    for (int tick = 0; tick < 40; ++tick) {
        whole.submit(busy_frame(tick, sound));
        pieces.submit(busy_frame(tick, sound));
        Signal joined;
        while (joined.size() < 735) {
            const Signal piece =
                run(pieces, std::min<std::size_t>(random.below(400), 735 - joined.size()));
            joined.insert(joined.end(), piece.begin(), piece.end());
        }
        ASSERT_TRUE(joined == run(whole, 735)) << tick;
        peak = std::max(peak, peak_of(joined));
    }
    EXPECT_GT(peak, 0.4);
}

TEST(Mixer, MixesOnOneThreadWhileAnotherSubmits) {
    const Ref<Sound> sound = tone(333);
    Mixer mixer;
    mixer.submit(busy_frame(0, sound));
    std::atomic<bool> is_done = false;
    std::atomic<int> tick = 0;
    double peak = 0;
    std::thread device{[&] {
        // However the threads are scheduled, this one outlasts forty submissions.
        for (int i = 0; i < 300 || tick < 40; ++i) peak = std::max(peak, peak_of(run(mixer, 128)));
        is_done = true;
    }};
    for (; !is_done; ++tick) {
        mixer.submit(busy_frame(tick % 40, sound));
        std::this_thread::yield();
    }
    device.join();
    EXPECT_GT(peak, 0.4);
    EXPECT_LE(peak, 1);
}

}  // namespace
}  // namespace murk
