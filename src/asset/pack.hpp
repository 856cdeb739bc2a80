// The container for a whole game. docs/formats.md gives its layout.
#pragma once

#include <functional>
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

/// Opening checks the version and, unless it is streamed, every checksum. All failures are
/// ContentErrors.
class Pack {
public:
    /// Fills `into` with the pack's bytes from `offset` on. False if they cannot be read.
    using Source = std::function<bool(std::uint64_t offset, std::span<std::uint8_t> into)>;

    /// `name` is for messages.
    Pack(const Bytes& bytes, std::string name);

    /// For a pack that is still arriving. An entry is neither touched nor checked until it is read.
    static Pack streamed(Source source, std::uint64_t size, std::string name);

    /// Entries stay on disk until they are read. Empty if the program carries no pack.
    static std::optional<Pack> attached_to(const Path& program);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool has(std::string_view entry) const { return table_.contains(entry); }
    /// What follows `prefix` in each name that starts with it, in order.
    [[nodiscard]] std::vector<std::string> names_after(std::string_view prefix) const;
    [[nodiscard]] Bytes read(std::string_view entry) const;
    /// Of its stored bytes. 0 if there is no such entry.
    [[nodiscard]] std::uint64_t checksum(std::string_view entry) const;

    /// The bytes of this pack with its entries stored in `order`, which must name each of them
    /// once.
    [[nodiscard]] Bytes reordered(const std::vector<std::string>& order) const;
    /// The compressed size in bytes. The entry must exist.
    [[nodiscard]] std::size_t stored_size(const std::string& entry) const {
        return table_.at(entry).stored_size;
    }

    [[noreturn]] void report_damage(std::string_view how) const;

    /// If set, it is told the name of each entry that is read.
    std::function<void(std::string_view entry)> on_read;

    struct Entry {
        std::uint64_t offset = 0;  // from the end of the table
        std::uint32_t stored_size = 0;
        std::uint32_t size = 0;
        std::uint64_t checksum = 0;  // of the stored bytes
    };
    using Table = std::map<std::string, Entry, std::less<>>;

private:
    Pack(Source source, std::uint64_t size, std::string name);
    void check_entries();
    [[nodiscard]] Bytes read_range(std::uint64_t offset, std::uint64_t size) const;
    [[nodiscard]] Bytes read_stored(const Table::value_type& entry) const;

    Source source_;
    std::uint64_t size_;
    std::uint64_t entries_offset_ = 0;
    std::string name_;
    Table table_;
    bool is_checked_ = false;
};

}  // namespace murk
