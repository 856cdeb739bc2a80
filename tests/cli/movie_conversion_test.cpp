// Converts videos that ffmpeg draws, whose colours and times are known.
#include "asset/movie/movie.hpp"
#include "asset/sound.hpp"
#include "bake/bake_game.hpp"
#include "cli/load.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "playground/playground.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

using testing::HasSubstr;

class MovieConversion : public testing::Test, protected GameFolder {
protected:
    MovieConversion() {
        level.object("Floor").floor({-1, -1}, {1, 1});
        level.write(folder / "levels/main.glb");
        folder.write("game.toml", "");
        std::filesystem::create_directory(folder / "movies");
    }

    void film(const std::string& name, std::string_view options) {
        std::vector<std::string> words{"-v", "error", "-y"};
        for (const std::string_view word : split_words(options)) words.emplace_back(word);
        words.push_back("file:" + (folder / "movies" / name).string());
        const Outcome outcome = run_program("ffmpeg", words);
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }

    MovieReader converted(const std::string& name) {
        if (!content_) content_.emplace(load_game({.path = folder.path(), .light = false}, {}));
        return {*content_, name};
    }

    Outcome check(const std::vector<std::string>& environment = {}) {
        return run_murk({"check", folder.path().string()}, environment);
    }

    static Vec3 colour_at(MovieReader& reader, int picture, int x, int y) {
        return to_vec3(reader.picture(picture, Aspect::Standard)->pixels.at(y * 320 + x));
    }

private:
    std::optional<Content> content_;
};

TEST_F(MovieConversion, KeepsAFlashAndABeepAtTheirTimeInEachContainer) {
    const std::string flash =
        "color=black:64x48:r={}:d=1.6,drawbox=c=white:t=fill:enable='between(t,1.19,1.39)'";
    const std::vector<std::array<std::string, 3>> videos{{"a.mp4", "24", ""},
                                                         {"b.webm", "50", "-c:v libvpx"},
                                                         {"c.avi", "25", "-c:a pcm_s16le"},
                                                         {"d.ogv", "10", ""},
                                                         {"-e 'é', %d: [x];$y.mkv", "30", ""}};
    for (const auto& [name, rate, codecs] : videos) {
        // In the last, the sound's track begins half a second after the picture's.
        const bool is_late = name.ends_with("mkv");
        film(name, format_text("-f lavfi -i {} -itsoffset {} -f lavfi -i "
                               "aevalsrc='0.5*sin(6000*t)*gte(t,{})':s=48000:d={} {}",
                               replace_all(flash, "{}", rate), is_late ? 0.5 : 0,
                               is_late ? 0.7 : 1.2, is_late ? 1.1 : 1.6, codecs));
    }
    for (const auto& video : videos) {
        SCOPED_TRACE(video[0]);
        MovieReader reader = converted(Path{video[0]}.stem().string());
        // A video that runs a little past 1.6 seconds has its last picture kept.
        EXPECT_THAT(reader.movie().pictures, testing::AnyOf(24, 25));
        EXPECT_LT(colour_at(reader, 17, 160, 120).g, 10);
        EXPECT_GT(colour_at(reader, 18, 160, 120).g, 245);
        const std::vector<std::int16_t>& samples = reader.sound(1)->samples;
        const auto beep = std::ranges::find_if(samples, [](int sample) { return sample > 6000; });
        EXPECT_NEAR(1 + double(beep - samples.begin()) / 2 / 44100, 1.2, 0.025);
    }
}

TEST_F(MovieConversion, KeepsColoursShapesAndRotation) {
    const std::string bars =
        "-f lavfi -i color=0xc02020:{}:d=0.2,format=rgb24,drawbox=x=iw/2:c=0x20c040:t=fill";
    const auto of_size = [&](const char* size) { return replace_all(bars, "{}", size); };
    film("wide.mp4",
         of_size("640x360") + ",scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709");
    film("squeezed.mkv", of_size("90x90") + ",setsar=2");
    film("odd.gif", of_size("33x77") + ",split[a][b];[a]palettegen[p];[b][p]paletteuse");
    film("turned.mov", format_text("-i {} -c copy -metadata:s:v rotate=90",
                                   (folder / "movies/wide.mp4").string()));
    const std::map<std::string, IVec2> sizes{{"wide", {320, 180}},
                                             {"squeezed", {320, 160}},
                                             {"odd", {102, 240}},
                                             {"turned", {136, 240}}};
    for (const auto& [name, size] : sizes) {
        SCOPED_TRACE(name);
        MovieReader reader = converted(name);
        EXPECT_EQ((IVec2{reader.movie().width, reader.movie().height}), size);
        // It is turned anticlockwise, which puts its right half at the top.
        const IVec2 step = name == "turned" ? IVec2{0, -30} : IVec2{30, 0};
        EXPECT_LT(
            glm::distance(colour_at(reader, 1, 160 - step.x, 120 - step.y), Vec3{192, 32, 32}), 8);
        EXPECT_LT(
            glm::distance(colour_at(reader, 1, 160 + step.x, 120 + step.y), Vec3{32, 192, 64}), 8);
        EXPECT_EQ(colour_at(reader, 1, 5, 5), Vec3{0});
        EXPECT_EQ(reader.sound(0), nullptr);
    }
}

TEST_F(MovieConversion, IsKeptWithTheGameWhichThenNeedsNoFfmpeg) {
    const std::vector<std::string> without{"MURK_FFMPEG=/no/ffmpeg"};
    film("clip.avi", "-f lavfi -i testsrc=64x48:d=0.4");
    EXPECT_THAT(check(without).err,
                HasSubstr("clip.avi: error: it has yet to be converted, but there is no ffmpeg"));
    EXPECT_THAT(check().out, HasSubstr("clip.avi: 0.4 s at 320 x 240, "));
    EXPECT_THAT(check(without).out, HasSubstr("0 errors, 0 warnings"));

    folder.write("exported/movies/clip/converted.movie", "cut short");
    EXPECT_THAT(check(without).err, HasSubstr("damaged or missing"));
    std::filesystem::rename(folder / "movies/clip.avi", folder / "movies/other.avi");
    EXPECT_EQ(check().status, 0);
    folder.write("movies/other.avi", "changed");
    EXPECT_THAT(check(without).err, HasSubstr("it has changed since it was converted"));
}

TEST_F(MovieConversion, RefusesWhatIsNoVideoAndFollowsNoPlaylist) {
    film("real.avi", "-f lavfi -i testsrc=16x16:d=0.1");
    film("sound.mp4", "-f lavfi -i sine=d=0.1");
    film("long.mkv", "-f lavfi -i color=red:16x16:r=0.01:d=1000 -c:v ffv1");
    folder.write("movies/list.mp4", "ffconcat version 1.0\nfile real.avi\n");
    folder.write("movies/stream.avi",
                 "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nreal.avi\n#EXT-X-ENDLIST\n");
    folder.write("movies/cut.mov", std::string{"\0\0\0\x14"
                                               "ftypqt  ",
                                               12});
    folder.write("movies/empty.gif", "");
    const Outcome outcome = check();
    EXPECT_EQ(outcome.status, 1);
    for (const char* said :
         {"sound.mp4: error: it has no picture", "long.mkv: error: a movie may last 15 minutes",
          "list.mp4: error: this is not an MP4", "stream.avi: error: this is not an MP4",
          "cut.mov: error: ffmpeg could not convert it (", "empty.gif: error: "})
        EXPECT_THAT(outcome.err, HasSubstr(said));
    EXPECT_THAT(outcome.out, HasSubstr("6 errors"));
}

}  // namespace
}  // namespace murk::test
