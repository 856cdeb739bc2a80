// libFuzzer's way in. MURK_FUZZ names the target, MURK_FUZZ_SEEDS a folder for its seeds, and
// MURK_FUZZ_SECONDS the CPU time after which to stop.
#include <sys/time.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "core/format.hpp"
#include "mutate.hpp"
#include "platform/files.hpp"
#include "targets.hpp"

namespace {

const murk::fuzz::Target* chosen = nullptr;
long runs = 0;

/// libFuzzer's own limit is by the clock, which a busy machine would break. This one is of CPU
/// time, and ends the run as a crash would.
void allow_seconds(long seconds) {
    const itimerval limit{{}, {seconds, 0}};
    setitimer(ITIMER_VIRTUAL, &limit, nullptr);
}

/// Likewise. It must be called between runs, or libFuzzer takes the exit for a fault.
void stop_when_time_is_up() {
    static const char* const seconds = std::getenv("MURK_FUZZ_SECONDS");
    if (seconds == nullptr || std::clock() / CLOCKS_PER_SEC < std::strtol(seconds, nullptr, 10))
        return;
    std::printf("%ld runs\n", runs);
    std::exit(0);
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
    ++runs;
    allow_seconds(most_seconds);
    chosen->accepts({data, size});
    allow_seconds(0);
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    stop_when_time_is_up();
    static const std::vector<std::string> words = murk::fuzz::words_for(chosen->name);
    murk::Random random{seed};
    std::string input{murk::text_of({data, size})};
    // Changed bytes seldom leave text readable.
    const bool is_text = input.find('\0') == input.npos;
    if (random.below(4) < (is_text ? 1U : 3U)) return LLVMFuzzerMutate(data, size, most);
    murk::fuzz::mutate(input, words, random);
    return input.copy(reinterpret_cast<char*>(data), most);
}
// NOLINTEND(readability-identifier-naming)
