#include "cli/install/data_folder.hpp"

#include "core/problem.hpp"
#include "import/source_file.hpp"

namespace murk {

Path data_path() {
    const Path programs = own_program().parent_path();
    const bool is_beside = is_folder(programs / "share" / "murk");
    return (is_beside ? programs : programs.parent_path()) / "share" / "murk";
}

Path data_folder() {
    Path folder = data_path();
    if (is_folder(folder)) return folder;
    throw ContentError{{folder.string()},
                       "missing; install Murk again, and keep the program and its share folder "
                       "together"};
}

}  // namespace murk
