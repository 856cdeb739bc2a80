#pragma once

#include "support/gltf_builder.hpp"
#include "support/programs.hpp"

#ifndef __has_feature
#define __has_feature(feature) 0  // only Clang has it
#endif

namespace murk::test {

/// A small game, and a murk that the system stops if it takes too much.
class Capped : public testing::Test {
protected:
    Capped() {
        folder.write("game/game.toml", "");
        level.object("Start").at({0, 0, 2}).property("entity", "spawn");
    }

    /// `first` is for the shell that starts murk.
    [[nodiscard]] Outcome murk(std::vector<std::string> arguments,
                               const std::string& first = ":") const {
#if __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)
        // ASan reserves terabytes, so it must do the counting itself.
        const std::string caps = "ulimit -t 300; export ASAN_OPTIONS=hard_rss_limit_mb=2000; ";
#else
        const std::string caps = "ulimit -t 60; ulimit -d 1000000; ";
#endif
        arguments.insert(arguments.begin(), {"-c", "ulimit -c 0; " + caps + first + "; exec \"$@\"",
                                             "sh", (build_folder() / "murk").string()});
        return run_program("/bin/sh", arguments);
    }

    /// What `murk check` says as it fails.
    [[nodiscard]] std::string refusal(const Path& path, const std::string& first = ":") const {
        const Outcome outcome = murk({"check", path.string()}, first);
        EXPECT_EQ(outcome.status, 1) << outcome.err;
        return outcome.err;
    }

    ScratchFolder folder;
    const Path game = folder / "game";
    GltfBuilder level;
};

}  // namespace murk::test
