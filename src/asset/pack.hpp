// The container for a whole game. docs/formats.md gives its layout.
#pragma once

#include <map>
#include <optional>

#include "core/file.hpp"

namespace murk {

inline constexpr std::uint32_t pack_version = 1;

/// Uncompressed entries by name.
using PackEntries = std::map<std::string, Bytes>;

/// The same entries always give the same bytes.
Bytes write_pack(const PackEntries& entries);

/// As `write_pack`, but barely compressed, for a game that is played and not shipped.
Bytes write_quick_pack(const PackEntries& entries);

/// `program` with `pack` joined on in a way that Pack::attached_to finds.
Bytes attach_pack(Bytes program, ByteView pack);

/// Opening checks the version and every checksum. All failures are ContentErrors.
class Pack {
public:
    /// `name` is for messages.
    Pack(const Bytes& bytes, std::string name);

    /// Entries stay on disk until they are read. Empty if the program carries no pack.
    static std::optional<Pack> attached_to(const Path& program);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool has(std::string_view entry) const { return table_.contains(entry); }
    /// What follows `prefix` in each name that starts with it, in order.
    [[nodiscard]] std::vector<std::string> names_after(std::string_view prefix) const;
    [[nodiscard]] Bytes read(std::string_view entry) const;
    /// Of its stored bytes. 0 if there is no such entry.
    [[nodiscard]] std::uint64_t checksum(std::string_view entry) const;

    [[noreturn]] void report_damage(std::string_view how) const;

    struct Entry {
        std::uint64_t offset = 0;  // from the end of the table
        std::uint32_t stored_size = 0;
        std::uint32_t size = 0;
        std::uint64_t checksum = 0;  // of the stored bytes
    };
    using Table = std::map<std::string, Entry, std::less<>>;

private:
    Pack(std::unique_ptr<std::istream> stream, std::uint64_t start, std::uint64_t size,
         std::string name);
    [[nodiscard]] Bytes read_range(std::uint64_t offset, std::uint64_t size) const;
    [[nodiscard]] Bytes read_stored(const Entry& entry) const;

    std::unique_ptr<std::istream> stream_;
    std::uint64_t start_;
    std::uint64_t size_;
    std::uint64_t entries_offset_ = 0;
    std::string name_;
    Table table_;
};

}  // namespace murk
