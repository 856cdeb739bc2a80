#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace murk {

/// Files numbers under hashes, in one array. The hashes' high bits must be well mixed.
class HashIndex {
public:
    explicit HashIndex(std::size_t expected = 0) : slots_(2 * expected + 16) {}

    void add(std::uint64_t hash, std::uint32_t number) {
        if (++count_ * 2 > slots_.size()) {
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
                if (slot.number != unused) place(slot);
            }
        }
        place({std::uint32_t(hash >> 32), number});
    }

    /// Calls `visit(number)` for all that were added under `hash`, and seldom for another.
    template <class Visit>
    void visit(std::uint64_t hash, Visit&& visit) const {
        const auto tag = std::uint32_t(hash >> 32);
        for (std::size_t i = home_of(tag); slots_[i].number != unused; i = after(i)) {
            if (slots_[i].tag == tag) visit(slots_[i].number);
        }
    }

    /// Lets the wait for memory pass while other work is done.
    void expect(std::uint64_t hash) const {
        __builtin_prefetch(&slots_[home_of(std::uint32_t(hash >> 32))]);
    }

private:
    static constexpr std::uint32_t unused = ~0u;
    struct Slot {
        std::uint32_t tag = 0, number = unused;
    };

    [[nodiscard]] std::size_t home_of(std::uint32_t tag) const {
        return std::uint64_t{tag} * slots_.size() >> 32;
    }
    [[nodiscard]] std::size_t after(std::size_t i) const {
        return i + 1 < slots_.size() ? i + 1 : 0;
    }
    void place(Slot slot) {
        std::size_t i = home_of(slot.tag);
        while (slots_[i].number != unused) i = after(i);
        slots_[i] = slot;
    }

    std::vector<Slot> slots_;
    std::size_t count_ = 0;
};

}  // namespace murk
