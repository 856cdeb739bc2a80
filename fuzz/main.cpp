// libFuzzer's way in. MURK_FUZZ names the target, and MURK_FUZZ_SEEDS a folder for its seeds.
#include <sys/time.h>

#include <csignal>
#include <cstdlib>

#include "core/format.hpp"
#include "platform/files.hpp"
#include "targets.hpp"

namespace {

const murk::fuzz::Target* chosen = nullptr;

/// libFuzzer's own limit is by the clock, which a busy machine would break. This one is of CPU
/// time, and ends the run as a crash would.
void allow_seconds(long seconds) {
    const itimerval limit{{}, {seconds, 0}};
    setitimer(ITIMER_VIRTUAL, &limit, nullptr);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
/// In place of the C library's. Starting a thread under ASan takes longer than baking an input.
extern "C" int get_nprocs() {
    return 1;
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("MURK_FUZZ");
    for (const murk::fuzz::Target& target : murk::fuzz::targets()) {
        if (name == nullptr) std::puts(std::string{target.name}.c_str());
        if (name != nullptr && target.name == name) chosen = &target;
    }
    if (chosen == nullptr) std::exit(name == nullptr ? 0 : 2);
    if (const char* folder = std::getenv("MURK_FUZZ_SEEDS")) {
        int number = 0;
        for (const murk::Bytes& seed : chosen->seeds())
            murk::write_file(murk::format_text("{}/seed{}", folder, ++number), seed);
    }
    std::signal(SIGVTALRM, [](int /*signal*/) { std::abort(); });
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr long most_seconds = 20;
    allow_seconds(most_seconds);
    chosen->accepts({data, size});
    allow_seconds(0);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
