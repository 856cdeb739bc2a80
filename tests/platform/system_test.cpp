#include <sys/resource.h>

#include <csignal>

#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/speaker.hpp"
#include "support/files.hpp"

namespace murk {
namespace {

using testing::HasSubstr;

std::ptrdiff_t files_in(const Path& folder) {
    return std::distance(std::filesystem::directory_iterator{folder}, {});
}

TEST(OutputFile, ReplacesTheOldFileOnlyOnCommit) {
    const test::ScratchFolder folder;
    const Path path = folder.write("out", "old");
    OutputFile{path}.write(bytes_of("abandoned"));
    EXPECT_EQ(read_text_file(path), "old");
    EXPECT_EQ(files_in(folder.path()), 1);
    write_file(path, bytes_of("new"));
    EXPECT_EQ(read_text_file(path), "new");
}

TEST(OutputFile, AWriteThatRunsOutOfRoomLeavesTheOldFile) {
    const test::ScratchFolder folder;
    const Path path = folder.write("out", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{1000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string error = test::error_from([&] { write_file(path, Bytes(2000)); });
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(error, HasSubstr("out: error: cannot be written"));
    EXPECT_EQ(read_text_file(path), "old");
    EXPECT_EQ(files_in(folder.path()), 1);
}

TEST(Process, PassesArgumentsUntouchedAndReportsTheStatus) {
    Process echo{find_program("echo").value(), {"a  $HOME; *"}, Process::Pipe::Output};
    EXPECT_EQ(echo.read_line(), "a  $HOME; *");
    EXPECT_EQ(echo.read_line(), std::nullopt);
    EXPECT_EQ(echo.wait(), 0);
    EXPECT_EQ((Process{find_program("false").value(), {}, Process::Pipe::Input}.wait()), 1);
    EXPECT_FALSE(find_program("no-such-program"));
}

TEST(Speaker, HavingNoDeviceIsNoError) {
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    EXPECT_FALSE(Speaker(44100, [](std::span<float>) {}).is_open());
    unsetenv("SDL_AUDIODRIVER");
}

}  // namespace
}  // namespace murk
