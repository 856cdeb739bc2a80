#pragma once

#include "import/image/depth.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// An image as a scene file names it, and where it does so. An empty name is no image.
struct NamedImage {
    std::string name;
    Place place;
};

/// Reads the plates of one scene file.
class PlateReader {
public:
    /// Names are relative to `folder`. The files that are found are added to `companions`.
    PlateReader(Path folder, std::vector<std::string>& companions, Problems& problems)
        : folder_(std::move(folder)), companions_(companions), problems_(problems) {}

    /// An image that is missing or unreadable is a warning, and is left out. Throws a ContentError
    /// if the plates together are too large. One of many is always left to be decoded later.
    SourcePlate read(const std::string& camera, const NamedImage& picture, const NamedImage& depth,
                     float depth_scale, bool is_one_of_many = false);

private:
    [[nodiscard]] std::optional<Path> find(const std::string& name) const;
    template <class Read>
    void attempt(const NamedImage& image, const std::string& role, std::string_view outcome,
                 Read read);

    Path folder_;
    std::vector<std::string>& companions_;
    Problems& problems_;
    std::size_t pixels_ = 0;
};

}  // namespace murk
