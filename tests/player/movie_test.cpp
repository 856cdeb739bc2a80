#include "asset/movie/jpeg.hpp"
#include "audio/mixer.hpp"
#include "cli/web/site.hpp"
#include "core/random.hpp"
#include "player/offscreen_renderer.hpp"
#include "player/web_pack.hpp"
#include "support/movie_builder.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

constexpr double movie_turn = 2 * 3.14159265358979;

/// It is white, and beeps, for the first third of each 0.4 seconds.
const ConvertedMovie& flashing_movie() {
    static const ConvertedMovie movie = make_movie(
        {16, 16}, 4 * 15,
        [](int picture, int, int) {
            return picture % 6 < 2 ? Rgba8{255, 255, 255} : Rgba8{};
        },
        [](int frame) {
            return frame / 2940 % 6 < 2 ? float(0.5 * std::cos(movie_turn * frame / 44.1)) : 0;
        });
    return movie;
}

class Movies : public Theatre {
protected:
    void begin_movie(const std::string& bytes, const std::string& script = "") {
        folder.write("movies/clip.mp4", bytes);
        begin_with("murk.flags.whole = murk.movie('clip') " + script);
    }

    Rgba8 middle_pixel() {
        session->draw(1, frame_);
        if (!frame_.plate) return {};
        return frame_.plate->pixels[120 * frame_.plate->width + frame_.plate->width / 2];
    }

    /// Runs the session as the player's loop does, beside a device that takes sound in blocks.
    struct Machine {
        double frame_seconds = 1.0 / 60;
        double device_speed = 1;
        int queued = 0;               // frames of sound between mixing and hearing
        double stall = 0, pause = 0;  // seconds, each of which begins while the movie is dark
    };
    struct Onsets {
        std::vector<double> flashes, beeps;  // seconds
    };
    Onsets watch(Machine machine) {
        Onsets onsets;
        Mixer mixer;
        MovieSound sound;
        std::vector<float> block(2 * 512);
        double now = 0, owed = 0, mixed = 0, last_loud = -1;
        bool was_lit = false;
        for (int ticks = 0; screen() == "movie";) {
            const bool is_lit = middle_pixel().r > 128;
            if (!std::exchange(was_lit, is_lit) && is_lit) onsets.flashes.push_back(now);
            double elapsed = machine.frame_seconds;
            if (ticks >= 36) elapsed += std::exchange(machine.stall, 0);
            const bool pauses = ticks >= 84 && machine.pause > 0;
            if (pauses) {
                play("1 pause");
                elapsed += std::exchange(machine.pause, 0);
            }
            session->listen(sound);
            mixer.submit(sound, machine.queued);
            for (now += elapsed; mixed < now; mixed += 512 / (44100 * machine.device_speed)) {
                mixer.mix(block);
                if (std::ranges::max(block) < 0.25f) continue;
                if (mixed - std::exchange(last_loud, mixed) > 0.1)
                    onsets.beeps.push_back(mixed + machine.queued / 44100.0);
            }
            if (pauses) play("1 cancel");
            owed = std::min(owed + (pauses ? 0 : elapsed * 60), 6.0);
            for (; owed >= 1; --owed, ++ticks) session->tick({});
        }
        return onsets;
    }

private:
    Frame frame_;
};

TEST_F(Movies, HoldTheGameAndTheScriptForExactlyTheirLength) {
    begin_movie(plain_movie_bytes(20));
    const auto began = world().ticks;
    play("79 forward");
    EXPECT_EQ(screen(), "movie");
    EXPECT_EQ(flag("whole"), "nil");
    EXPECT_EQ(world().ticks, began);
    play("1");
    EXPECT_EQ(screen(), "");
    EXPECT_EQ(flag("whole"), "true");
    EXPECT_TRUE(player_can_walk());
}

TEST_F(Movies, AreSkippedByAPressOrAHoldButNotByASpareOne) {
    for (const char* skip :
         {"40\n1 use", "40\n1 confirm", "35 use", "1 pause\n1 back\n1 confirm"}) {
        begin_movie(plain_movie_bytes(45));
        play(skip);
        EXPECT_EQ(flag("whole"), "false") << skip;
    }
    begin();
    play("5\n3 use\n60");
    EXPECT_EQ(screen(), "movie");
}

TEST_F(Movies, StayPausedUntilThePlayerResumes) {
    begin_movie(plain_movie_bytes(15));
    play("50\n1 pause\n100\n1 pause\n100");
    EXPECT_TRUE(shows("Resume"));
    play("1 confirm\n9");
    EXPECT_EQ(screen(), "movie");
    play("1");
    EXPECT_EQ(flag("whole"), "true");
}

TEST_F(Movies, TakeTurnsAndPlayBeforeTheTitle) {
    folder.write("movies/red.mp4", plain_movie_bytes(3));
    folder.write("movies/white.mp4", movie_bytes(flashing_movie()));
    script("game",
           "return { title = function() murk.start(murk.movie, 'red') "
           "murk.movie('white') end }");
    begin(true);
    play("11");
    EXPECT_LT(middle_pixel().g, 20);
    play("1");
    EXPECT_GT(middle_pixel().g, 235);
    play("240");
    EXPECT_EQ(screen(), "title");
}

TEST_F(Movies, AWrongNameIsAnErrorWhenBakedOrElseWhenPlayed) {
    begin_movie(plain_movie_bytes(1), "murk.movie('cl' .. 'op')");
    play("5");
    EXPECT_THAT(log(), HasSubstr("nothing in movies/ is called 'clop'; did you mean 'clip'?"));
    script("game", "-- murk.movie('old')\nmurk.movie 'clop'");
    EXPECT_THAT(bake_error(),
                AllOf(HasSubstr("game.lua:2"), HasSubstr("'clop'"), Not(HasSubstr("'old'"))));
}

TEST_F(Movies, KeepInStepWithTheirSound) {
    folder.write("movies/clip.mp4", movie_bytes(flashing_movie()));
    const std::vector<Machine> machines{{},
                                        {.frame_seconds = 1.0 / 30},
                                        {.device_speed = 1.04},
                                        {.queued = 4410},
                                        {.stall = 0.7},
                                        {.pause = 1.3}};
    for (const Machine& machine : machines) {
        SCOPED_TRACE(&machine - machines.data());
        begin_with("murk.movie('clip')");
        const auto [flashes, beeps] = watch(machine);
        ASSERT_EQ(flashes.size(), 10);
        // The sound of the first moments cannot be heard before the queue has passed.
        for (const double flash : std::span{flashes}.subspan(1)) {
            const auto apart = [&](double beep) { return std::abs(beep - flash); };
            EXPECT_LT(apart(std::ranges::min(beeps, {}, apart)), 0.06) << flash;
        }
        // In a stall, the sound may run on into one beep that is then heard again.
        EXPECT_LE(beeps.size(), machine.stall > 0 ? 11 : 10);
    }
}

TEST_F(Movies, SoundHasNoSeamBetweenParts) {
    const auto tone = [](int frame) { return float(0.5 * std::sin(movie_turn * frame / 97.3)); };
    begin_movie(movie_bytes(make_movie(
        {2, 2}, 35, [](int, int, int) { return Rgba8{}; }, tone)));
    Mixer mixer;
    MovieSound sound;
    std::vector<float> block(2 * 735);
    for (int tick = 0; tick < 135; ++tick, session->tick({})) {
        session->listen(sound);
        mixer.submit(sound, 0);
        mixer.mix(block);
        for (int i = 0; tick > 0 && i < 735; ++i)
            ASSERT_NEAR(block[2 * i], tone(735 * tick + i), 0.03) << tick << " " << i;
    }
}

TEST_F(Movies, SilenceTheGamesOwnLoops) {
    game_toml = "[sound]\nmusic = 'bell'";
    begin_movie(plain_movie_bytes(1));
    SoundFrame sound;
    session->listen(sound);
    EXPECT_EQ(sound.loops.at(0).cue.volume, 0);
    play("4");
    session->listen(sound);
    EXPECT_EQ(sound.loops.at(0).cue.volume, 1);
}

TEST_F(Movies, AreDitheredAndShownAlikeByBothRenderers) {
    const auto ramp = [](int, int x, int y) { return to_rgba8(Vec3{x * 0.5f, 104, y}); };
    begin_movie(movie_bytes(make_movie({320, 180}, 1, ramp)));
    Frame frame;
    session->draw(1, frame);
    const Picture picture =
        OffscreenRenderer{RendererChoice::Software}.capture(frame, Stage::Scene, {});
    EXPECT_EQ(picture.at(160, 28), Rgba8{});
    std::set<int> greens;
    Vec3 sum;
    for (int i = 0; i < 16; ++i) {
        const Rgba8 pixel = picture.at(200 + i % 4, 30 + 60 + i / 4);
        greens.insert(pixel.g);
        sum += to_vec3(pixel) / 16.0f;
    }
    EXPECT_EQ(greens.size(), 2);
    EXPECT_LT(glm::distance(sum, Vec3{101, 104, 61.5f}), 7);
    const Picture other =
        OffscreenRenderer{RendererChoice::OpenGl}.capture(frame, Stage::Scene, {});
    EXPECT_TRUE(other.pixels == picture.pixels);
}

TEST_F(Movies, AreReadOnlyToBeShownAndOnlyNearThePresent) {
    begin_movie(plain_movie_bytes(100));
    std::vector<std::string> read;
    const_cast<Pack&>(content->pack()).on_read = [&](std::string_view entry) {
        if (entry.starts_with("movie")) read.emplace_back(entry);
    };
    play("250");
    EXPECT_THAT(read, testing::IsEmpty());
    EXPECT_GT(middle_pixel().r, 235);
    EXPECT_THAT(read, testing::ElementsAre("movie_parts/clip/004"));
}

TEST_F(Movies, DownloadInTheOrderThatTheyAreNeeded) {
    for (const char* name : {"logo", "opening", "end"})
        folder.write(format_text("movies/{}.mp4", name), plain_movie_bytes(60));
    script("game",
           "return { title = function() murk.movie('logo') end, "
           "start = function() murk.movie('opening') end }");
    content.emplace(bake());
    PackEntries entries{{std::string{start_entry}, to_bytes(Start{})}};
    for (const std::string& name : content->pack().names_after(""))
        entries[name] = content->pack().read(name);
    const OrderedPack ordered = order_for_download(write_pack(entries), {});
    EXPECT_TRUE(ordered.opens_with_movie);

    std::uint64_t at = 0;
    const auto source = [&](std::uint64_t offset, std::span<std::uint8_t> into) {
        std::copy_n(&ordered.bytes[at = offset], into.size(), into.data());
        return true;
    };
    const Pack pack = Pack::streamed(source, ordered.bytes.size(), "");
    const auto place_of = [&](const char* movie, int part) {
        (void)pack.read(movie_part_entry(movie, part));
        return at;
    };
    EXPECT_LT(place_of("logo", 1), ordered.opening_size);
    EXPECT_EQ(place_of("logo", 2), ordered.opening_size);
    EXPECT_LT(place_of("logo", 3), place_of("opening", 0));
    EXPECT_LT(place_of("opening", 3), place_of("end", 0));
}

TEST_F(Movies, DamageNeverStopsThePlayer) {
    Random random{3};
    const auto speckle = [&](int, int, int) { return Rgba8{std::uint8_t(random.next()), 90, 200}; };
    const ConvertedMovie sound_movie =
        make_movie({48, 32}, 3, speckle, [](int i) { return float(i % 90) / 200; });
    begin_movie(movie_bytes(sound_movie));
    PackEntries entries;
    for (const char* name : {"game", "movies/clip"}) entries[name] = content->pack().read(name);
    int shown = 0;
    for (int round = 0; round < 300; ++round) {
        Bytes& part = entries[movie_part_entry("clip", 0)] = sound_movie.parts[0];
        for (int i = 0; i <= round % 20; ++i)
            part[random.next() % part.size()] = round % 3 == 0 ? 0xff : std::uint8_t(random.next());
        const Content damaged{Pack{write_quick_pack(entries), ""}};
        MovieReader reader{damaged, "clip"};
        for (int i = 0; i < 3; ++i)
            shown += reader.picture(i, Aspect::Standard)->pixels.at(105 * 320 + 137) != Rgba8{};
        if (const Ref<Sound> sound = reader.sound(0)) {
            ASSERT_EQ(sound->samples.size(), 2 * 44356);
        }
    }
    EXPECT_GT(shown, 100);
    EXPECT_LT(shown, 900);
}

TEST(MovieEncoder, KeepsNoiseWithinItsBudgetAndStillShowsIt) {
    Random random{1};
    const auto bit = [&] { return std::uint8_t(random.next() >> 9 & 1 ? 255 : 0); };
    for (const int pictures : {1, 4}) {
        const ConvertedMovie converted = make_movie(
            {426, 240}, pictures,
            [&](int, int, int) {
                return Rgba8{bit(), bit(), bit()};
            },
            [&](int) { return float(bit()) / 128 - 1; });
        EXPECT_LE(converted.parts.at(0).size(), 150'000 * pictures / 15);
        const auto part = from_bytes<MoviePart>(converted.parts[0]);
        EXPECT_FALSE(part.vorbis.empty());
        std::vector<Rgba8> pixels(426 * 240);
        decode_jpeg_scan(part.pictures.back(), {426, 240}, part.quality, pixels.data(), 426);
        double sum = 0;
        for (const Rgba8 pixel : pixels) sum += pixel.g;
        EXPECT_NEAR(sum / (426 * 240), 127.5, 6);
    }
}

}  // namespace
}  // namespace murk::test
