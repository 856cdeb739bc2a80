#include "bake/room/bake_room.hpp"

#include <algorithm>

#include "bake/markup/camera_motion.hpp"
#include "bake/markup/marked_scene.hpp"
#include "bake/material/screens.hpp"
#include "core/choice.hpp"
#include "core/parallel.hpp"

namespace murk {
namespace {

class RoomBaker {
public:
    RoomBaker(const SourceScene& scene, Aspect aspect, Level& level, Problems& problems)
        : scene_(scene), aspect_(aspect), level_(level), problems_(problems) {
        level.cameras = scene_cameras(scene);
        for (const SourceNode& node : scene.nodes) {
            if (node.camera >= 0) nodes_.push_back(&node);
        }
    }

    void add_plates(IVec2 size) {
        parallel_for(nodes_.size(), [&](std::size_t i) {
            const SourcePlate& source = source_of(i).plate;
            const int columns = columns_shown(i);
            Camera& camera = level_.cameras[i];
            // The camera's width now spans those columns, of which its 4:3 view is the middle.
            const float zoom = static_cast<float>(columns) / standard_columns;
            for (int k = 0; k < 4; ++k) camera.projection[k] *= Vec4{zoom, zoom, 1, 1};
            const IVec2 fitted{size.x * columns / columns_of(aspect_), size.y};
            if (source.picture) camera.plate = share(fit_plate(source, fitted, columns));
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
            if (!level_.cameras[i].keys.empty() || !level_.cameras[i].spans.empty()) continue;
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

    /// Returns how much of the picture's width the view that the maker framed takes, at 240 lines.
    [[nodiscard]] int columns_shown(std::size_t camera) const {
        const Ref<Image>& picture = source_of(camera).plate.picture;
        const double shape =
            picture ? double(picture->width) / picture->height : source_of(camera).shape;
        return 2 * int(std::lround(
                       std::clamp(shape * 120, standard_columns / 2.0, columns_of(aspect_) / 2.0)));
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
        const bool is_wide = aspect_ == Aspect::Wide;
        const double height_share = is_wide ? 0.5625 : 0.75;
        if (!picture || picture->height >= picture->width * (height_share - 0.01)) return;
        problems_.warn(place_of(camera),
                       format_text("the plate is {}x{}, which is wider than {}, so black bars show "
                                   "above and below it; render it at {}x{}",
                                   picture->width, picture->height, is_wide ? "16:9" : "4:3",
                                   picture->width, int(picture->width * height_share)));
    }

    const SourceScene& scene_;
    Aspect aspect_;
    Level& level_;
    Problems& problems_;
    std::vector<const SourceNode*> nodes_;  // one a camera
};

/// Older Blenders put each camera on a child of its object, to turn it.
const std::string& camera_name(const SourceScene& scene, const SourceNode& node) {
    if (node.parent < 0) return node.name;
    const std::string& parent = scene.nodes[node.parent].name;
    return node.name == parent + "_Orientation" ? parent : node.name;
}

}  // namespace

void bake_room(const SourceScene& scene, const std::vector<MarkedZone>& zones, IVec2 picture_size,
               Aspect aspect, Level& level, Problems& problems) {
    RoomBaker baker{scene, aspect, level, problems};
    read_camera_markup(scene, level.cameras, problems);
    baker.add_plates(picture_size);
    read_camera_keys(scene, level.cameras, problems);
    for (const MarkedZone& zone : zones) baker.add_zone(zone);
    level.fixed_cameras = !level.cameras.empty() && (scene.fixed_cameras || !zones.empty());
    if (level.fixed_cameras) baker.warn_of_idle_cameras();
}

bool is_wholly_plated(const Level& level) {
    return level.fixed_cameras && std::ranges::all_of(level.cameras, [](const Camera& camera) {
               return camera.plate != nullptr;
           });
}

std::vector<Camera> scene_cameras(const SourceScene& scene) {
    std::vector<Camera> cameras;
    for (const SourceNode& node : scene.nodes) {
        if (node.camera < 0) continue;
        const Vec3 back = normalize_or(Vec3{node.world[2]}, {0, 0, 1});
        const Vec3 right = normalize_or(glm::cross(Vec3{node.world[1]}, back), {1, 0, 0});
        const Quat rotation = glm::quat_cast(Mat3{right, glm::cross(back, right), back});
        cameras.push_back({camera_name(scene, node),
                           {Vec3{node.world[3]}, rotation},
                           scene.cameras[node.camera].projection});
    }
    return cameras;
}

}  // namespace murk
