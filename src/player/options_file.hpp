// Keeps the player's options on the disk. Failures are warnings, since the game can go on.
#pragma once

#include "core/file.hpp"
#include "ui/preferences/preferences.hpp"

namespace murk {

class OptionsFile {
public:
    /// Reads the file if it is there. With an empty path nothing is kept.
    explicit OptionsFile(Path path);
    ~OptionsFile() { write_changes(); }
    OptionsFile(const OptionsFile&) = delete;
    OptionsFile& operator=(const OptionsFile&) = delete;

    /// False the first time that they cannot be written.
    bool write_changes();

    Preferences preferences;

private:
    Path path_;
    std::string written_;
    bool has_failed_ = false;
};

}  // namespace murk
