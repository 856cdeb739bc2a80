// A record of what some work learnt from the disk, by which its result is known to be still good.
#pragma once

#include <string>
#include <vector>

#include "core/bytes.hpp"

namespace murk {

/// A question that was put to the disk, and what it said.
struct DiskAnswer {
    enum class Kind : std::uint8_t { File, Folder, Companion };

    Kind kind = Kind::File;
    std::string path;
    std::string name;        // of a companion that was sought in `path`
    std::uint64_t hash = 0;  // of what was found; 0 if there was nothing to read

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in what the compiler writes
    auto operator<=>(const DiskAnswer&) const = default;
};

/// Collects the answers of this thread for as long as it lives. Trails nest.
class DiskTrail {
public:
    /// Whether the trails around this one are told as well.
    enum class Reach : std::uint8_t { Shared, Private };

    explicit DiskTrail(Reach reach = Reach::Shared);
    ~DiskTrail();
    DiskTrail(const DiskTrail&) = delete;
    DiskTrail& operator=(const DiskTrail&) = delete;

    [[nodiscard]] static bool is_followed();
    static void note(const DiskAnswer& answer);

    /// In order, and each only once.
    [[nodiscard]] std::vector<DiskAnswer> answers() const;

private:
    DiskTrail* outer_;
    Reach reach_;
    std::vector<DiskAnswer> answers_;
};

}  // namespace murk
