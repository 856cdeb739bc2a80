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

}  // namespace
}  // namespace murk::test
