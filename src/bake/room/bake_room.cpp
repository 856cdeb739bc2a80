#include "bake/room/bake_room.hpp"

#include <algorithm>

#include "bake/cameras.hpp"
#include "bake/markup/marked_scene.hpp"
#include "bake/material/screens.hpp"
#include "bake/room/plate.hpp"
#include "core/choice.hpp"
#include "core/parallel.hpp"

namespace murk {
namespace {

class RoomBaker {
public:
    RoomBaker(const SourceScene& scene, Level& level, Problems& problems)
        : scene_(scene), level_(level), problems_(problems) {
        level.cameras = scene_cameras(scene);
        for (const SourceNode& node : scene.nodes) {
            if (node.camera >= 0) nodes_.push_back(&node);
        }
    }

    void add_plates(IVec2 size) {
        parallel_for(nodes_.size(), [&](std::size_t i) {
            const SourcePlate& source = source_of(i).plate;
            if (source.picture) level_.cameras[i].plate = share(fit_plate(source, size));
        });
        for (std::size_t i = 0; i < nodes_.size(); ++i) warn_of_bars(i);
    }

    void add_zone(const MarkedZone& zone) {
        if (const auto camera = find_camera(zone.camera)) {
            level_.zones.push_back({*camera, zone.placement, zone.box});
            return;
        }
        const std::vector<std::string> names = names_among(level_.cameras);
        problems_.error(
            zone.place,
            format_text("'zone' names '{}', but there is no such camera; {}", zone.camera,
                        names.empty() ? "add one, and export with Include > Cameras ticked"
                                      : suggest_name(zone.camera, names)));
    }

    void warn_of_idle_cameras() {
        for (std::uint32_t i = 0; i < nodes_.size(); ++i) {
            if (std::ranges::count(level_.zones, i, &Zone::camera) > 0) continue;
            const std::string& name = level_.cameras[i].name;
            if (is_shown_on_a_screen(scene_, name)) continue;
            problems_.warn(
                place_of(i),
                format_text("camera '{}' has no zone, so the player cannot walk into its "
                            "view; {}",
                            name,
                            nodes_[i]->line > 0 ? format_text("add a trigger for camera {}", name)
                                                : format_text("give a box zone = \"{}\"", name)));
        }
    }

private:
    [[nodiscard]] const SourceCamera& source_of(std::size_t camera) const {
        return scene_.cameras[nodes_[camera]->camera];
    }

    [[nodiscard]] Place place_of(std::size_t camera) const {
        return {scene_.file, nodes_[camera]->line, level_.cameras[camera].name};
    }

    /// By its object's name, then by that in any case, then by the name of its camera data.
    [[nodiscard]] std::optional<std::uint32_t> find_camera(const std::string& typed) const {
        const auto loose = [](std::string_view name) { return lower_case(trim(name)); };
        std::optional<std::uint32_t> by_case, by_data;
        for (std::uint32_t i = 0; i < nodes_.size(); ++i) {
            const std::string& name = level_.cameras[i].name;
            if (name == typed) return i;
            if (!by_case && loose(name) == loose(typed)) by_case = i;
            if (!by_data && !typed.empty() && source_of(i).name == typed) by_data = i;
        }
        return by_case ? by_case : by_data;
    }

    void warn_of_bars(std::size_t camera) {
        const Ref<Image>& picture = source_of(camera).plate.picture;
        if (!picture || picture->height >= picture->width * 0.74) return;
        problems_.warn(
            place_of(camera),
            format_text("the plate is {}x{}, which is wider than 4:3, so black bars show "
                        "above and below it; render it at {}x{}",
                        picture->width, picture->height, picture->width, picture->width * 3 / 4));
    }

    const SourceScene& scene_;
    Level& level_;
    Problems& problems_;
    std::vector<const SourceNode*> nodes_;  // one a camera
};

}  // namespace

void bake_room(const SourceScene& scene, const std::vector<MarkedZone>& zones, IVec2 picture_size,
               Level& level, Problems& problems) {
    RoomBaker baker{scene, level, problems};
    baker.add_plates(picture_size);
    for (const MarkedZone& zone : zones) baker.add_zone(zone);
    level.fixed_cameras = !level.cameras.empty() && (scene.fixed_cameras || !zones.empty());
    if (level.fixed_cameras) baker.warn_of_idle_cameras();
}

bool is_wholly_plated(const Level& level) {
    return level.fixed_cameras && std::ranges::all_of(level.cameras, [](const Camera& camera) {
               return camera.plate != nullptr;
           });
}

}  // namespace murk
