#include <gmock/gmock.h>

#include "blender/blender_fixture.hpp"

namespace murk::test {
namespace {

class AddOn : public RealBlender {
protected:
    /// Installs the built zip in a Blender of the test's own, and runs a function of add_on.py.
    void drive(const std::string& story) const {
        const std::string printed =
            run_script("add_on.py", {story, folder.path().string(), build_folder().string()},
                       {"BLENDER_USER_SCRIPTS=" + (cache / "scripts").string(),
                        "BLENDER_USER_CONFIG=" + (cache / "config").string(),
                        "BLENDER_USER_EXTENSIONS=" + (cache / "extensions").string(),
                        "XDG_CACHE_HOME=" + cache.path().string()});
        EXPECT_THAT(printed, testing::HasSubstr("@ reached the end"));
    }
};

TEST_F(AddOn, WhatItMarksIsWhatMurkSees) {
    drive("marking");
}

TEST_F(AddOn, ButtonsPlayRenderAndExplainFailures) {
    drive("buttons");
}

TEST_F(RealBlender, AFilesOwnScriptsAndDriversNeverRun) {
    make("with_python");
    const Outcome outcome = murk({"check", (folder / "python.blend").string()});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    for (const std::string mark : {"script", "driver"}) {
        EXPECT_TRUE(std::filesystem::exists(folder / (mark + ".trusted")));
        EXPECT_FALSE(std::filesystem::exists(folder / mark));
    }
    EXPECT_THAT(outcome.err, testing::HasSubstr("runs none of a file's own Python"));
}

}  // namespace
}  // namespace murk::test
