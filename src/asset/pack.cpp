#include "asset/pack.hpp"

#include <zstd.h>

#include "asset/pack_layout.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/serial.hpp"

namespace murk {
namespace {

Pack::Source source_in_memory(const Bytes& bytes) {
    return [copy = share(bytes)](std::uint64_t offset, std::span<std::uint8_t> into) {
        std::copy_n(copy->data() + offset, into.size(), into.data());
        return true;
    };
}

Pack::Source source_in_file(std::shared_ptr<std::ifstream> file, std::uint64_t start) {
    return [file = std::move(file), start](std::uint64_t offset, std::span<std::uint8_t> into) {
        file->seekg(static_cast<std::streamoff>(start + offset));
        return !file->read(reinterpret_cast<char*>(into.data()), std::ssize(into)).fail();
    };
}

}  // namespace

Pack::Pack(const Bytes& bytes, std::string name)
    : Pack(source_in_memory(bytes), bytes.size(), std::move(name)) {
    check_entries();
}

Pack Pack::streamed(Source source, std::uint64_t size, std::string name) {
    return {std::move(source), size, std::move(name)};
}

Pack::Pack(Source source, std::uint64_t size, std::string name)
    : source_(std::move(source)), size_(size), name_(std::move(name)) {
    const auto header = from_bytes<PackHeader>(read_range(0, sizeof(PackHeader)));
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
        table_ = from_bytes<Table>(table);
    } catch (const BadData& bad) {
        report_damage(bad.what());
    }
    entries_offset_ = sizeof(PackHeader) + header.table_size;
}

void Pack::check_entries() {
    for (const auto& entry : table_) (void)read_stored(entry);
    is_checked_ = true;
}

std::optional<Pack> Pack::attached_to(const Path& program) {
    auto file = std::make_shared<std::ifstream>(open_file(program));
    Bytes tail(sizeof(AttachmentFooter));
    const std::streamoff end = file->seekg(-std::ssize(tail), std::ios::end).tellg();
    if (!file->read(reinterpret_cast<char*>(tail.data()), std::ssize(tail))) return std::nullopt;
    const auto footer = from_bytes<AttachmentFooter>(tail);
    if (footer.magic != attachment_magic) return std::nullopt;
    // A size that cannot be right leads to the wrong place, where the header's check fails.
    const std::uint64_t size = std::min<std::uint64_t>(footer.pack_size, end);
    Pack pack{source_in_file(std::move(file), end - size), size, program.string()};
    pack.check_entries();
    return pack;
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
    if (on_read) on_read(entry);
    const Bytes stored = read_stored(*found);
    Bytes raw(found->second.size);
    if (ZSTD_decompress(raw.data(), raw.size(), stored.data(), stored.size()) != raw.size()) {
        report_damage(format_text("'{}' does not unpack", entry));
    }
    return raw;
}

std::uint64_t Pack::checksum(std::string_view entry) const {
    const auto found = table_.find(entry);
    return found != table_.end() ? found->second.checksum : 0;
}

void Pack::report_damage(std::string_view how) const {
    throw ContentError{
        {name_}, format_text("the game's data is damaged ({}); download or build it again", how)};
}

Bytes Pack::read_range(std::uint64_t offset, std::uint64_t size) const {
    if (offset > size_ || size > size_ - offset) report_damage("it is cut short");
    Bytes bytes(static_cast<std::size_t>(size));
    if (!source_(offset, bytes)) report_damage("it cannot be read to its end");
    return bytes;
}

Bytes Pack::read_stored(const Table::value_type& entry) const {
    const auto& [entry_name, place] = entry;
    Bytes stored = read_range(entries_offset_ + place.offset, place.stored_size);
    if (!is_checked_ && hash_bytes(stored) != place.checksum)
        report_damage(format_text("'{}' fails its checksum", entry_name));
    return stored;
}

}  // namespace murk
