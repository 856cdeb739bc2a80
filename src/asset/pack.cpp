#include "asset/pack.hpp"

#include <zstd.h>

#include <sstream>

#include "asset/quick_pack.hpp"
#include "core/format.hpp"
#include "core/parallel.hpp"
#include "core/problem.hpp"
#include "core/serial.hpp"

namespace murk {
namespace {

using Magic = std::array<char, 8>;
constexpr Magic pack_magic{'M', 'U', 'R', 'K', 'P', 'A', 'C', 'K'};
constexpr Magic attachment_magic{'M', 'U', 'R', 'K', 'G', 'A', 'M', 'E'};

struct PackHeader {
    Magic magic{};
    std::uint32_t version = 0;
    std::uint32_t table_size = 0;
    std::uint64_t table_checksum = 0;
};

struct AttachmentFooter {
    std::uint64_t pack_size = 0;
    Magic magic{};
};

Bytes compress(const Bytes& raw, int level) {
    Bytes stored(ZSTD_compressBound(raw.size()));
    const std::size_t size =
        ZSTD_compress(stored.data(), stored.size(), raw.data(), raw.size(), level);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc{};
    stored.resize(size);
    return stored;
}

void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

std::unique_ptr<std::istream> stream_of(const Bytes& bytes) {
    return std::make_unique<std::istringstream>(std::string{text_of(bytes)});
}

Bytes pack_at_level(const PackEntries& entries, int level) {
    std::vector<const PackEntries::value_type*> ordered;
    for (const auto& entry : entries) {
        if (entry.second.size() > largest_file) {
            throw ContentError{{entry.first}, "bakes to more than 1 GiB; split it"};
        }
        ordered.push_back(&entry);
    }
    std::vector<Bytes> stored(ordered.size());
    parallel_for(ordered.size(),
                 [&](std::size_t i) { stored[i] = compress(ordered[i]->second, level); });

    Pack::Table table;
    std::uint64_t offset = 0;
    for (std::size_t i = 0; i < ordered.size(); ++i) {
        table[ordered[i]->first] = {offset, static_cast<std::uint32_t>(stored[i].size()),
                                    static_cast<std::uint32_t>(ordered[i]->second.size()),
                                    hash_bytes(stored[i])};
        offset += stored[i].size();
    }
    const Bytes table_bytes = serialise(table);
    Bytes pack = serialise(PackHeader{pack_magic, pack_version,
                                      static_cast<std::uint32_t>(table_bytes.size()),
                                      hash_bytes(table_bytes)});
    append(pack, table_bytes);
    for (const Bytes& entry : stored) append(pack, entry);
    return pack;
}

}  // namespace

Bytes write_pack(const PackEntries& entries) {
    constexpr int level = 6;  // higher levels save a few percent for several times the wait
    return pack_at_level(entries, level);
}

Bytes write_quick_pack(const PackEntries& entries) {
    return pack_at_level(entries, ZSTD_minCLevel());
}

Bytes attach_pack(Bytes program, ByteView pack) {
    append(program, pack);
    append(program, serialise(AttachmentFooter{pack.size(), attachment_magic}));
    return program;
}

Pack::Pack(const Bytes& bytes, std::string name)
    : Pack(stream_of(bytes), 0, bytes.size(), std::move(name)) {}

Pack::Pack(std::unique_ptr<std::istream> stream, std::uint64_t start, std::uint64_t size,
           std::string name)
    : stream_(std::move(stream)), start_(start), size_(size), name_(std::move(name)) {
    const auto header = deserialise<PackHeader>(read_range(0, sizeof(PackHeader)));
    if (header.magic != pack_magic) report_damage("it does not start as a pack does");
    if (header.version != pack_version) {
        throw ContentError{{name_},
                           format_text("the game's data is in format {} and this program reads "
                                       "format {}; build the game again",
                                       header.version, pack_version)};
    }
    const Bytes table = read_range(sizeof(PackHeader), header.table_size);
    if (hash_bytes(table) != header.table_checksum) report_damage("its table fails its checksum");
    try {
        table_ = deserialise<Table>(table);
    } catch (const BadData& bad) {
        report_damage(bad.what());
    }
    entries_offset_ = sizeof(PackHeader) + header.table_size;
    for (const auto& [entry_name, entry] : table_) {
        if (hash_bytes(read_stored(entry)) != entry.checksum) {
            report_damage(format_text("'{}' fails its checksum", entry_name));
        }
    }
}

std::optional<Pack> Pack::attached_to(const Path& program) {
    auto file = std::make_unique<std::ifstream>(open_file(program));
    Bytes tail(sizeof(AttachmentFooter));
    const std::streamoff end = file->seekg(-std::ssize(tail), std::ios::end).tellg();
    if (!file->read(reinterpret_cast<char*>(tail.data()), std::ssize(tail))) return std::nullopt;
    const auto footer = deserialise<AttachmentFooter>(tail);
    if (footer.magic != attachment_magic) return std::nullopt;
    // A size that cannot be right leads to the wrong place, where the header's check fails.
    const std::uint64_t size = std::min<std::uint64_t>(footer.pack_size, end);
    return Pack{std::move(file), end - size, size, program.string()};
}

std::vector<std::string> Pack::names_after(std::string_view prefix) const {
    std::vector<std::string> names;
    for (auto at = table_.lower_bound(prefix); at != table_.end() && at->first.starts_with(prefix);
         ++at) {
        names.push_back(at->first.substr(prefix.size()));
    }
    return names;
}

Bytes Pack::read(std::string_view entry) const {
    const auto found = table_.find(entry);
    if (found == table_.end()) report_damage(format_text("'{}' is missing", entry));
    if (found->second.size > largest_file) report_damage(format_text("'{}' is too large", entry));
    const Bytes stored = read_stored(found->second);
    Bytes raw(found->second.size);
    if (ZSTD_decompress(raw.data(), raw.size(), stored.data(), stored.size()) != raw.size()) {
        report_damage(format_text("'{}' does not unpack", entry));
    }
    return raw;
}

void Pack::report_damage(std::string_view how) const {
    throw ContentError{
        {name_}, format_text("the game's data is damaged ({}); download or build it again", how)};
}

Bytes Pack::read_range(std::uint64_t offset, std::uint64_t size) const {
    if (offset > size_ || size > size_ - offset) report_damage("it is cut short");
    Bytes bytes(size);
    stream_->seekg(static_cast<std::streamoff>(start_ + offset));
    if (!stream_->read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        report_damage("it cannot be read to its end");
    }
    return bytes;
}

Bytes Pack::read_stored(const Entry& entry) const {
    return read_range(entries_offset_ + entry.offset, entry.stored_size);
}

}  // namespace murk
