// The C++ runtime's own handler names the exception that was not caught, and brings 45 KB of code
// to do so. A game has no console in which that could be read.
#include <cstdlib>
#include <exception>

// NOLINTNEXTLINE(bugprone-reserved-identifier): it takes the place of the runtime's
void __gnu_cxx::__verbose_terminate_handler() {
    std::abort();
}
