// Starting Blender on a file: what may run, and what is said when it cannot be done.
#include "blender/blender_fixture.hpp"

namespace murk::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

TEST_F(RealBlender, AFilesOwnScriptsAndDriversNeverRun) {
    make("with_python");
    const Outcome outcome = murk({"check", (folder / "python.blend").string()});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    for (const std::string mark : {"script", "driver"}) {
        EXPECT_TRUE(fs::exists(folder / (mark + ".trusted")));
        EXPECT_FALSE(fs::exists(folder / mark));
    }
    EXPECT_THAT(outcome.err, HasSubstr("runs none of a file's own Python"));
}

TEST_F(RealBlender, AFileFromAMuchNewerBlenderIsRefused) {
    make("plain");
    std::string file{text_of(read_file(folder / "plain.blend"))};
    // The header is like BLENDER-v304, or since 5.0 like BLENDER17-01v0502.
    file.replace(file.starts_with("BLENDER-v") ? 9 : 14, 3, "902");
    const Outcome outcome = murk({"check", folder.write("new.blend", file).string()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("new.blend: error"), HasSubstr("Blender 9.2")));
}

TEST_F(BlendFiles, SaysWhyBlenderCouldNotBeRun) {
    const std::string blend = folder.write("hall.blend", "BLENDER-v304").string();
    EXPECT_THAT(check_without_blender(blend).err,
                AllOf(HasSubstr("hall.blend: error: it has yet to be exported"),
                      HasSubstr("MURK_BLENDER")));
    EXPECT_THAT(murk({"check", blend}, {"MURK_BLENDER=/no/such"}).err,
                HasSubstr("no Blender at '/no/such'"));
    EXPECT_THAT(check_without_blender(folder.write("text.blend", "hello")).err,
                HasSubstr("not a Blender file"));

    const auto error_with = [&](const std::string& script) {
        const Path fake = folder.write("fake", "#!/bin/sh\n" + script);
        fs::permissions(fake, fs::perms::owner_all);
        const Outcome outcome = murk({"check", blend}, {"MURK_BLENDER=" + fake.string()});
        EXPECT_EQ(outcome.status, 1);
        return outcome.err;
    };
    EXPECT_THAT(error_with("echo no libGL; exit 127"), HasSubstr("exit status 127: no libGL"));
    EXPECT_THAT(error_with("echo $PATH"),
                HasSubstr(": " + fs::canonical(folder.path()).string() + ":"));
    EXPECT_THAT(error_with("exit 0"), HasSubstr("did not start as Blender should"));
    EXPECT_THAT(error_with(R"(echo '@murk {"kind": "started", "version": "4.2"}'; kill -9 $$)"),
                HasSubstr("Blender 4.2 crashed or was stopped (Killed)"));
}

}  // namespace
}  // namespace murk::test
