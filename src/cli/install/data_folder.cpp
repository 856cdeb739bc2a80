#include "cli/install/data_folder.hpp"

#include "core/problem.hpp"
#include "platform/files.hpp"

namespace murk {

Path data_path() {
    const Path programs = own_program().parent_path();
    std::error_code unreadable;
    const bool is_beside = std::filesystem::is_directory(programs / "share" / "murk", unreadable);
    return (is_beside ? programs : programs.parent_path()) / "share" / "murk";
}

Path data_folder() {
    Path folder = data_path();
    if (std::error_code unreadable; std::filesystem::is_directory(folder, unreadable))
        return folder;
    throw ContentError{{folder.string()},
                       "missing; install Murk again, and keep the program and its share folder "
                       "together"};
}

}  // namespace murk
