#include "player/outcome.hpp"

#include "core/log.hpp"

namespace murk {

void report(const Problems& problems) {
    for (const Problem& problem : problems.all()) log_problem(problem);
    if (problems.has_errors()) throw Reported{};
}

int run_guarded(const std::function<int()>& command) {
    try {
        return command();
    } catch (const Reported&) {
        return BadContent;
    } catch (const ContentError& failure) {
        log_problem(failure.problem());
    } catch (const std::bad_alloc&) {
        log_problem({.message = "out of memory"});
    } catch (const std::exception& failure) {
        log_problem({.message = failure.what()});
    }
    return BadContent;
}

}  // namespace murk
