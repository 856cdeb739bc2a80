// A maker's mistakes. Our own bugs are assertions instead.
#pragma once

#include <exception>
#include <string>
#include <vector>

namespace murk {

enum class Severity { Warning, Error };

/// Where a problem is. Any part may be unknown: empty, or line 0.
struct Place {
    std::string file;
    int line = 0;
    std::string object;

    bool operator==(const Place&) const = default;
};

struct Problem {
    Severity severity = Severity::Error;
    Place place;
    std::string message;  // the cause, then what to change

    bool operator==(const Problem&) const = default;
};

/// `file:line: error: object 'Door': message`
std::string describe(const Problem& problem);

/// Thrown when a file cannot be used at all.
class ContentError : public std::exception {
public:
    ContentError(Place place, std::string message);

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] const char* what() const noexcept override { return text_.c_str(); }

private:
    Problem problem_;
    std::string text_;
};

/// Collects the problems that work can carry on past, so that all are reported at once.
class Problems {
public:
    /// A problem that is already listed is not listed again.
    void add(Problem problem);
    void warn(Place place, std::string message);
    void error(Place place, std::string message);

    /// Runs `work` and lists the ContentError it throws, if any. True when it threw none.
    template <class Work>
    bool attempt(Work&& work) {
        try {
            work();
            return true;
        } catch (const ContentError& failure) {
            add(failure.problem());
            return false;
        }
    }

    [[nodiscard]] bool has_errors() const;
    [[nodiscard]] const std::vector<Problem>& all() const { return problems_; }

private:
    std::vector<Problem> problems_;
};

}  // namespace murk
