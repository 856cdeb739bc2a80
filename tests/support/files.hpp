#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk::test {

Path source_folder();
Path build_folder();

/// Third-party files: $MURK_CORPUS, or ../shared/corpus beside the checkout.
Path corpus_folder();

/// An empty folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    Path operator/(const Path& name) const { return path_ / name; }

    /// Makes any folders on the way, and returns the file's full path.
    Path write(const Path& name, std::string_view contents) const;

private:
    Path path_;
};

/// The message of the ContentError that `work` throws; empty if it throws none.
template <class Work>
std::string error_from(Work&& work) {
    Problems problems;
    return problems.attempt(work) ? "" : describe(problems.all().front());
}

/// Every problem, a line each.
std::string describe_all(const Problems& problems);

}  // namespace murk::test

#define SKIP_WITHOUT_CORPUS()                                                      \
    if (!std::filesystem::exists(murk::test::corpus_folder() / "expected.json")) { \
        GTEST_SKIP() << "no third-party files in " << murk::test::corpus_folder(); \
    }
