#include "platform/system.hpp"

#include <fcntl.h>
#include <link.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <ctime>

#include "core/disk_trail.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"

namespace murk {
namespace {

/// It leads to this build even after another has replaced it.
constexpr const char* link_to_program = "/proc/self/exe";

int add_library(dl_phdr_info* library, std::size_t /*size*/, void* identity) {
    std::error_code no_file;
    const std::string name = library->dlpi_name;
    const std::string facts =
        format_text("{} {} {}", name, std::filesystem::file_size(name, no_file),
                    std::filesystem::last_write_time(name, no_file).time_since_epoch().count());
    auto& hash = *static_cast<std::uint64_t*>(identity);
    hash = hash_bytes(bytes_of(facts), hash);
    return 0;
}

}  // namespace

int run_program(int argc, char** argv, int (*run)(int argc, const char* const* argv)) {
    return run(argc, argv);
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

int process_id() {
    return getpid();
}

double process_cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void use_plain_locale() {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    uselocale(plain);
}

Path own_program() {
    return std::filesystem::read_symlink(link_to_program);
}

std::uint64_t program_identity() {
    const DiskTrail unseen{DiskTrail::Reach::Private};
    std::uint64_t hash = 0;
    Problems{}.attempt([&] {
        hash = hash_bytes(read_file(link_to_program));
        dl_iterate_phdr(add_library, &hash);
    });
    return hash;
}

std::optional<int> terminal_columns() {
    if (isatty(STDERR_FILENO) == 0 || environment_variable("TERM") == "dumb") return std::nullopt;
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void show_fatal_error(const std::string& /*title*/, const std::string& /*text*/) {}

MutedStderr::MutedStderr() : saved_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

MutedStderr::~MutedStderr() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

Path user_root(UserFolder kind) {
    const auto [variable, in_home] =
        kind == UserFolder::Data     ? std::pair{"XDG_DATA_HOME", ".local/share"}
        : kind == UserFolder::Config ? std::pair{"XDG_CONFIG_HOME", ".config"}
                                     : std::pair{"XDG_CACHE_HOME", ".cache"};
    if (Path chosen = environment_variable(variable); chosen.is_absolute()) return chosen;
    const Path home = environment_variable("HOME");
    return home.is_absolute() ? home / in_home : Path{};
}

}  // namespace murk
