#pragma once

#include <string>

namespace murk {

/// Shows long work on standard error: a bar on a terminal, and elsewhere a line for each step.
class Progress {
public:
    Progress();
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void begin(std::string step);
    /// `done` is the fraction of the whole work, from 0 to 1.
    void show(double done) const;

private:
    bool on_terminal_;
    std::string step_;
};

}  // namespace murk
