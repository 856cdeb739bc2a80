#pragma once

#include <array>
#include <string>
#include <string_view>

namespace murk {

/// Text that is made afresh in every frame. It allocates only if it is longer than a paragraph.
class ShortText {
public:
    ShortText() = default;
    explicit ShortText(std::string_view text) { *this += text; }

    ShortText& operator+=(std::string_view more) {
        if (size_ + more.size() <= within_.size()) {
            more.copy(within_.data() + size_, more.size());
        } else {
            if (spilt_.empty()) spilt_.assign(within_.data(), size_);
            spilt_ += more;
        }
        size_ += more.size();
        return *this;
    }

    operator std::string_view() const {
        return {spilt_.empty() ? within_.data() : spilt_.data(), size_};
    }

private:
    std::array<char, 400> within_{};
    std::size_t size_ = 0;
    std::string spilt_;
};

}  // namespace murk
