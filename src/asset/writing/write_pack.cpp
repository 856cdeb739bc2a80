// In a folder, and so an object file, of its own, which keeps the compressor out of the player.
#include <zstd.h>

#include "asset/pack_layout.hpp"
#include "asset/quick_pack.hpp"
#include "core/parallel.hpp"
#include "core/problem.hpp"
#include "core/serial.hpp"

namespace murk {

namespace {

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

}  // namespace murk
