#include "cli/temporary_folder.hpp"

#include <random>

#include "core/format.hpp"
#include "core/problem.hpp"

namespace murk {

TemporaryFolder::TemporaryFolder() {
    std::error_code failure;
    const Path parent = std::filesystem::temp_directory_path(failure);
    std::random_device random;
    path_ = std::filesystem::absolute(parent / format_text("murk-{:x}{:x}", random(), random()));
    if (failure || !std::filesystem::create_directory(path_, failure))
        throw ContentError{{}, "there is no temporary folder to export in; set TMPDIR to one"};
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, failure);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code stays;
    std::filesystem::remove_all(path_, stays);
}

}  // namespace murk
