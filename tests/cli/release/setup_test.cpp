// Getting libraries, in a copy of the scripts, with no apt and a stand-in for git.
#include "support/programs.hpp"

namespace murk::test {
namespace {

class SetUpScript : public testing::Test {
protected:
    SetUpScript() {
        std::filesystem::create_directory(scratch / "scripts");
        for (const char* script :
             {"scripts/setup.sh", "scripts/sources.sh", "scripts/private_apt.sh"})
            std::filesystem::copy_file(source_folder() / script, scratch / script);
        std::filesystem::create_directory(scratch / "bin");
        for (const char* tool :
             {"bash", "cat", "dirname", "mkdir", "mktemp", "mv", "rm", "sed", "sort"})
            std::filesystem::create_symlink(Path{"/bin"} / tool, scratch / "bin" / tool);
    }

    void SetUp() override {
        for (const Path prefix : {"/usr", "/usr/local"}) {
            if (exists(prefix / "include/entt")) GTEST_SKIP() << "EnTT is installed";
        }
    }

    /// `git` is the body of a script that stands in for it.
    [[nodiscard]] Outcome set_up_with(const std::string& git) const {
        permissions(scratch.write("bin/git", "#!/bin/sh\n" + git),
                    std::filesystem::perms::owner_all);
        return run_program("/bin/bash", {(scratch / "scripts/setup.sh").string(), "build"},
                           {"--unset=CMAKE_PREFIX_PATH", "PATH=" + (scratch / "bin").string()});
    }

    ScratchFolder scratch;
    const Path header = scratch / ".cache/entt/include/entt/entity/registry.hpp";
};

TEST_F(SetUpScript, SaysHowToSupplyEnTTAndAcceptsThat) {
    const Outcome failed = set_up_with("exit 128");
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, testing::AllOf(testing::HasSubstr("needs the library EnTT"),
                                           testing::HasSubstr(header.string())));
    scratch.write(header, "");
    // It gives up only on EnTT, and makes an empty folder for any other library.
    const std::string git =
        R"(case "$*" in *entt*) exit 128; esac; for last; do :; done; mkdir "$last")";
    EXPECT_EQ(set_up_with(git).status, 0);
}

TEST_F(SetUpScript, PutsClonesWhereCMakeLooks) {
    const Outcome outcome = set_up_with(R"(for last; do :; done
        mkdir -p "$last/src/entt/entity" && echo > "$last/src/entt/entity/registry.hpp")");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(exists(header));
    EXPECT_TRUE(exists(scratch / ".cache/sources/lua/src"));
    EXPECT_EQ(set_up_with("exit 128").status, 0) << "nothing is fetched twice";
}

}  // namespace
}  // namespace murk::test
