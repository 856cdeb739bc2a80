#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <thread>

#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"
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

TEST(Speaker, CarriesOnThroughTheDefaultDeviceWhenItsOwnGoes) {
    // SDL's disk driver counts a file that it cannot write to as a device that was unplugged.
    const test::ScratchFolder folder;
    setenv("SDL_AUDIODRIVER", "disk", 1);
    const Path pipe = folder / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const int listener = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    std::signal(SIGPIPE, SIG_IGN);
    setenv("SDL_DISKAUDIOFILE", pipe.c_str(), 1);
    Speaker speaker{44100, [](std::span<float> stereo) { std::ranges::fill(stereo, 0.25f); }};
    ASSERT_TRUE(speaker.is_open());
    close(listener);
    const Path heard = folder.write("heard", "");
    setenv("SDL_DISKAUDIOFILE", heard.c_str(), 1);
    for (int tries = 0; tries < 3000 && std::filesystem::file_size(heard) < 20'000; ++tries) {
        speaker.recover(false);
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    const Bytes bytes = read_file(heard);
    ASSERT_GE(bytes.size(), 20'000);
    float sample = 0;
    std::memcpy(&sample, &bytes[16'000], sizeof sample);
    EXPECT_EQ(sample, 0.25f);
    unsetenv("SDL_AUDIODRIVER");
    unsetenv("SDL_DISKAUDIOFILE");
}

TEST(Window, LookingForADisplayLeavesTheSoundServersFolderAlone) {
    for (const char* name : {"XDG_RUNTIME_DIR", "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"})
        unsetenv(name);
    testing::internal::CaptureStderr();
    EXPECT_THROW(Window::open("Murk", {64, 48}, ""), PlatformError);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_EQ(getenv("XDG_RUNTIME_DIR"), nullptr);
}

}  // namespace
}  // namespace murk
