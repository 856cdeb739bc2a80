#pragma once

#include <fcntl.h>
#include <unistd.h>

namespace murk {

/// Discards standard error while it lives. ALSA and Wayland complain there as SDL tries them.
class MutedStderr {
public:
    MutedStderr() {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~MutedStderr() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;

private:
    int saved_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
};

}  // namespace murk
