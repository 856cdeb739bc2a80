#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace murk {

/// Numbers joined into groups: a union-find. A group is known by its lowest member.
class Groups {
public:
    explicit Groups(std::size_t count) : leaders_(count) {
        std::iota(leaders_.begin(), leaders_.end(), 0u);
    }

    std::uint32_t leader(std::uint32_t member) {
        while (leaders_[member] != member) {
            leaders_[member] = leaders_[leaders_[member]];
            member = leaders_[member];
        }
        return member;
    }
    void join(std::uint32_t a, std::uint32_t b) {
        a = leader(a);
        b = leader(b);
        leaders_[a < b ? b : a] = a < b ? a : b;
    }

private:
    std::vector<std::uint32_t> leaders_;
};

}  // namespace murk
