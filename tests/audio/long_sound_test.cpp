#include "audio/sample_stream.hpp"
#include "core/disk_trail.hpp"
#include "core/serial.hpp"
#include "import/sound/sound_reader.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

struct LongSound : testing::Test {
    /// Each ear has a whole number of cycles, so the end meets the start.
    [[nodiscard]] Vec2 wave(std::uint32_t frame) const {
        const double phase = 2 * std::numbers::pi * frame / frames;
        return Vec2{0.5 * std::cos(2200 * phase), 0.25 * std::sin(3300 * phase)};
    }

    Sound read(std::uint32_t length) {
        frames = length;
        std::string file;
        const auto add = [&](auto... values) { (file.append(text_of(to_bytes(values))), ...); };
        file = "RIFF\xff\xff\xff\xffWAVEfmt ";
        add(16, std::uint16_t{1}, std::uint16_t{2}, rate, 4 * rate, std::uint16_t{4},
            std::uint16_t{16});
        file += "data";
        add(4 * frames);
        std::vector<std::int16_t> samples;
        for (std::uint32_t i = 0; i < frames; ++i) {
            const Vec2 scaled = wave(i) * 32768.0f;
            samples.insert(samples.end(), {std::int16_t(scaled.x), std::int16_t(scaled.y)});
        }
        file.append(reinterpret_cast<const char*>(samples.data()), 4 * std::size_t{frames});
        path = folder.write("tune.wav", file);
        Sound sound = read_sound(path, problems);
        validate(sound);
        return sound;
    }

    static constexpr std::uint32_t rate = 8000;
    std::uint32_t frames = 0;
    test::ScratchFolder folder;
    Path path;
    Problems problems;
};

TEST_F(LongSound, IsCompressedOnlyPastTenSecondsAndAlwaysToTheSameBytes) {
    EXPECT_EQ(read(10 * rate).samples.size(), 20 * rate);
    const Sound sound = read(10 * rate + 1);
    EXPECT_TRUE(sound.samples.empty());
    EXPECT_LT(sound.vorbis.size(), 4 * frames / 5);
    EXPECT_EQ(read_sound(path, problems).vorbis, sound.vorbis);
}

TEST_F(LongSound, LoopsToTheFrameWithNoSeam) {
    for (const std::uint32_t length : {81'920u, 83'333u}) {
        SampleStream stream{share(read(length)), true};
        float worst = 0;
        for (std::uint32_t i = 0; i < 2 * frames + 2000; ++i)
            worst = std::max(worst, glm::length(stream.next() - wave(i % frames)));
        // One frame too many or too few would put it out by 0.08.
        EXPECT_LT(worst, 0.04f) << length;
    }
}

TEST_F(LongSound, LeavesTheSameTrailAsReadingItsFileWhole) {
    read(10 * rate);
    const auto trail_of = [](const auto& work) {
        const DiskTrail trail;
        work();
        return trail.answers();
    };
    EXPECT_EQ(trail_of([&] { read_sound(path, problems); }), trail_of([&] { read_file(path); }));
}

}  // namespace
}  // namespace murk
