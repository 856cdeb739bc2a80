#include "support/files.hpp"

#include <cstdlib>

#include "support/corpus.hpp"

namespace murk::test {

Path source_folder() {
    return MURK_SOURCE_DIR;
}

Path build_folder() {
    return MURK_BINARY_DIR;
}

Path corpus_folder() {
    return corpus_beside(source_folder());
}

ScratchFolder::ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "murk-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error{"cannot make " + name};
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path ScratchFolder::write(const Path& name, std::string_view contents) const {
    Path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << contents;
    return file;
}

std::string describe_all(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems.all()) lines += describe(problem) + '\n';
    return lines;
}

}  // namespace murk::test
