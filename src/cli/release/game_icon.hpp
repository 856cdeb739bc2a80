#pragma once

#include "core/file.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// The picture that stands for a built game: the `icon.png` in its folder, or else Murk's own.
class GameIcon {
public:
    /// `game` is a folder or a bare file. Throws a ContentError if its icon cannot be read.
    explicit GameIcon(const Path& game);

    /// Empty if it is Murk's own.
    [[nodiscard]] const std::optional<Path>& file() const { return file_; }
    /// A square PNG, `side` pixels wide. Pixel art stays sharp.
    [[nodiscard]] Bytes png(int side) const;

private:
    std::optional<Path> file_;
    Image image_;
};

}  // namespace murk
