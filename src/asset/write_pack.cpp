// Compiled apart, which keeps the compressor out of the player.
#include <zstd.h>

#include <algorithm>
#include <cassert>
#include <memory>

#include "asset/pack.hpp"
#include "asset/pack_layout.hpp"
#include "core/parallel.hpp"
#include "core/problem.hpp"
#include "core/serial.hpp"

namespace murk {

namespace {

/// Zstandard's levels.
struct PackEffort {
    int chunks, others;
};

/// Entries in a row that share one compressor, since a large level has thousands of small ones.
struct PackRun {
    std::vector<const PackEntries::value_type*> entries;
    std::size_t raw_size = 0;
    std::vector<Pack::Entry> places;  // within `stored`
    Bytes stored;

    void compress(PackEffort effort) {
        const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> compressor{ZSTD_createCCtx(),
                                                                              ZSTD_freeCCtx};
        if (!compressor) throw std::bad_alloc{};
        Bytes room;
        for (const auto* entry : entries) {
            const auto& [name, raw] = *entry;
            room.resize(std::max(room.size(), ZSTD_compressBound(raw.size())));
            const std::size_t size = ZSTD_compressCCtx(
                compressor.get(), room.data(), room.size(), raw.data(), raw.size(),
                name.starts_with("chunks/") ? effort.chunks : effort.others);
            if (ZSTD_isError(size) != 0) throw std::bad_alloc{};
            const ByteView packed{room.data(), size};
            places.push_back({stored.size(), static_cast<std::uint32_t>(size),
                              static_cast<std::uint32_t>(raw.size()), hash_bytes(packed)});
            append(stored, packed);
        }
        stored.shrink_to_fit();
    }
};

std::vector<PackRun> runs_of(const PackEntries& entries) {
    constexpr std::size_t enough = 256 << 10;  // bytes
    std::vector<PackRun> runs;
    for (const auto& entry : entries) {
        if (entry.second.size() > largest_file) {
            throw ContentError{{entry.first}, "bakes to more than 1 GiB; split it"};
        }
        if (runs.empty() || runs.back().raw_size >= enough) runs.emplace_back();
        runs.back().entries.push_back(&entry);
        runs.back().raw_size += entry.second.size();
    }
    return runs;
}

Bytes header_and_table(const Pack::Table& table) {
    const Bytes table_bytes = to_bytes(table);
    Bytes head = to_bytes(PackHeader{pack_magic, pack_version,
                                     static_cast<std::uint32_t>(table_bytes.size()),
                                     hash_bytes(table_bytes)});
    append(head, table_bytes);
    return head;
}

Bytes pack_with(const PackEntries& entries, PackEffort effort) {
    std::vector<PackRun> runs = runs_of(entries);
    parallel_for(runs.size(), [&](std::size_t i) { runs[i].compress(effort); });

    Pack::Table table;
    std::uint64_t offset = 0;
    for (PackRun& run : runs) {
        for (std::size_t i = 0; i < run.entries.size(); ++i) {
            run.places[i].offset += offset;
            table.emplace_hint(table.end(), run.entries[i]->first, run.places[i]);
        }
        offset += run.stored.size();
    }
    Bytes pack = header_and_table(table);
    pack.reserve(pack.size() + offset);
    for (const PackRun& run : runs) append(pack, run.stored);
    return pack;
}

}  // namespace

Bytes write_pack(const PackEntries& entries) {
    // Higher levels save a few percent for several times the wait, and on chunks they save least.
    return pack_with(entries, {.chunks = 3, .others = 6});
}

Bytes write_quick_pack(const PackEntries& entries) {
    return pack_with(entries, {ZSTD_minCLevel(), ZSTD_minCLevel()});
}

Bytes Pack::reordered(const std::vector<std::string>& order) const {
    Table moved;
    std::uint64_t offset = 0;
    for (const std::string& entry : order) {
        Entry& place = moved[entry] = table_.at(entry);
        place.offset = std::exchange(offset, offset + place.stored_size);
    }
    assert(moved.size() == order.size() && moved.size() == table_.size());
    Bytes pack = header_and_table(moved);
    pack.reserve(pack.size() + offset);
    for (const std::string& entry : order) append(pack, read_stored(*table_.find(entry)));
    return pack;
}

Bytes attach_pack(Bytes program, ByteView pack) {
    append(program, pack);
    append(program, to_bytes(AttachmentFooter{pack.size(), attachment_magic}));
    return program;
}

}  // namespace murk
