#include "cli/install/data_folder.hpp"

#include "core/problem.hpp"
#include "platform/files.hpp"

namespace murk {

Path data_folder() {
    const Path programs = own_program().parent_path();
    const Path installed = programs.parent_path() / "share/murk";
    for (const Path& folder : {programs / "share/murk", installed}) {
        if (std::error_code unreadable; std::filesystem::is_directory(folder, unreadable))
            return folder;
    }
    throw ContentError{{installed.string()},
                       "missing; install Murk again, and keep its bin and share folders together"};
}

}  // namespace murk
