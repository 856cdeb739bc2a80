// Murk as a maker gets it: outside the checkout, in an awkward folder, with no Blender.
#include "core/text.hpp"
#include "support/programs.hpp"

namespace murk::test {
namespace {

class Installed : public testing::Test {
protected:
    /// Gives its output, and fails the test if it fails.
    static std::string run(const Path& program, const std::vector<std::string>& arguments,
                           const std::vector<std::string>& environment = {}) {
        const Outcome outcome = run_program(program, arguments, environment);
        EXPECT_EQ(outcome.status, 0) << program << '\n' << outcome.out << outcome.err;
        return outcome.out;
    }

    [[nodiscard]] Path install() const {
        Path prefix = home / "préfixe local";
        run("cmake", {"--install", build_folder().string(), "--prefix", prefix.string()});
        return prefix;
    }

    [[nodiscard]] std::vector<std::string> bare_machine() const {
        return {"--unset=MURK_BLENDER", "PATH=/nonexistent",
                "XDG_CACHE_HOME=" + (home / "cache").string()};
    }

    void expect_ending(const Path& program, const Path& game) const {
        const Path trace = program.string() + ".trace";
        run(program,
            {"--replay", (game / "replays/walkthrough.replay").string(), "--trace", trace.string()},
            bare_machine());
        EXPECT_EQ(read_trace(trace).back()["ended"], true) << program;
    }

    void expect_a_working_murk(const Path& prefix, const std::string& kind) const {
        const Path murk = prefix / "bin/murk";
        const Path game = home / ("Forêt " + kind);
        const Path program = game.string() + ".x86_64";
        run(murk, {"new", game.string(), "--template", kind}, bare_machine());
        run(murk, {"build", game.string(), "-o", program.string()}, bare_machine());
        expect_ending(program, game);
        const std::string notices = run(program, {"--licences"});
        for (const auto& file : std::filesystem::directory_iterator{source_folder() / "licences"})
            EXPECT_THAT(notices, testing::HasSubstr(trim(read_text_file(file.path()))));

        for (const char* file :
             {"murk/murk-blender.zip", "doc/murk/docs/install.md",
              "doc/murk/games/hollowmere/README.md", "doc/murk/games/hollowmere/pilot/README.md",
              "cmake/Murk/MurkConfig.cmake"})
            EXPECT_TRUE(exists(prefix / "share" / file)) << file;
        EXPECT_FALSE(exists(prefix / "share/murk/templates/source"));
    }

    ScratchFolder scratch;
    Path home = scratch / "Mes jeux d'été";
};

TEST_F(Installed, MakesAGameWithCMake) {
    const Path prefix = install();
    const Path game = home / "le jeu";
    const Path build = home / "sortie";
    run(prefix / "bin/murk", {"new", game.string()}, bare_machine());
    scratch.write(game / "CMakeLists.txt",
                  "cmake_minimum_required(VERSION 3.22)\nproject(Game NONE)\n"
                  "find_package(Murk 0.1 REQUIRED)\nmurk_add_game(my-game .)\n");
    run("cmake", {"-G", "Ninja", "-S", game.string(), "-B", build.string(),
                  "-DCMAKE_PREFIX_PATH=" + prefix.string()});
    run("cmake", {"--build", build.string()}, {"MURK_BLENDER=/nonexistent"});
    expect_ending(build / "my-game", game);
}

TEST_F(Installed, MakesAGameAndHasAManPageAndCompletion) {
    const Path prefix = install();
    expect_a_working_murk(prefix, "fixed-camera");

    const Outcome page = run_program("groff", {"-man", "-ww", "-Tascii", "-P-cbou",
                                               (prefix / "share/man/man1/murk.1").string()});
    EXPECT_EQ(page.err, "");
    EXPECT_THAT(page.out, testing::HasSubstr("--template first-person|fixed-camera|horror"));

    const auto completions = [&](const std::string& typed) {
        return run("bash", {"-c",
                            R"(source "$0"; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                               _murk; echo -n "${COMPREPLY[*]}")",
                            (prefix / "share/bash-completion/completions/murk").string(), typed});
    };
    EXPECT_EQ(completions("murk ne"), "new");
    EXPECT_EQ(completions("murk new game --t"), "--template");
    EXPECT_EQ(completions("murk new game --template fix"), "fixed-camera");
}

TEST_F(Installed, FromTheTarballAndFromTheDeb) {
    const auto package = [&](const std::string& kind) {
        return std::string{trim(run(source_folder() / "scripts/package.sh",
                                    {kind, build_folder().string(), (home / "paquets").string()}))};
    };
    run("dpkg", {"-x", package("deb"), (home / "deb").string()});
    expect_a_working_murk(home / "deb/usr", "first-person");

    const std::string tarball = package("tar");
    run("tar", {"-C", home.string(), "-xf", tarball});
    const Path unpacked = home / Path{tarball}.stem().stem();
    expect_a_working_murk(unpacked, "fixed-camera");
    const std::string libraries = run("ldd", {(unpacked / "bin/murk").string()});
    EXPECT_THAT(libraries, testing::HasSubstr("/lib/murk/libdraco"));
}

}  // namespace
}  // namespace murk::test
