#include "bake/room/bake_room.hpp"

#include <algorithm>

#include "bake/markup/camera_motion.hpp"
#include "bake/markup/marked_scene.hpp"
#include "bake/material/screens.hpp"
#include "bake/room/panning.hpp"
#include "bake/room/plate_variants.hpp"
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
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            settle_pan(i);
            PlateVariants& variants = level_.cameras[i].variants;
            variants.names = flags_of_plates(source_of(i), place_of(i));
            for (const std::string& name : variants.names)
                variants.flags.push_back(condition_of_flag(name, level_.conditions));
        }
        parallel_for(nodes_.size(), [&](std::size_t i) { add_plate(i, size); });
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

    /// A plate cannot serve a turning camera that has no perspective, so that one stays still.
    void settle_pan(std::size_t number) {
        Camera& camera = level_.cameras[number];
        if (!pans_over_plate(number) || camera.projection[2][3] != 0) return;
        camera.pan = false;
        problems_.warn(place_of(number),
                       "an orthographic camera cannot pan over a plate; make it Perspective, or "
                       "give it plate = false");
    }

    [[nodiscard]] bool pans_over_plate(std::size_t number) const {
        const Camera& camera = level_.cameras[number];
        return source_of(number).plate.picture && camera.pan && camera.track.points.empty();
    }

    void add_plate(std::size_t number, IVec2 size) {
        const SourceCamera& source = source_of(number);
        const int columns = columns_shown(number);
        Camera& camera = level_.cameras[number];
        // The camera's width now spans those columns, of which its 4:3 view is the middle.
        const float zoom = static_cast<float>(columns) / standard_columns;
        for (int k = 0; k < 4; ++k) camera.projection[k] *= Vec4{zoom, zoom, 1, 1};
        if (!source.plate.picture) return;

        std::optional<PlatePan> pan;
        IVec2 fitted{size.x * columns / columns_of(aspect_), size.y};
        double shape = columns;
        Mat4 lens = camera.projection;
        if (pans_over_plate(number)) {
            const Panning panning =
                plan_panning(source, columns_of(aspect_), camera, place_of(number));
            pan = panning.pan;
            fitted = panning.size;
            shape = 240.0 * source.plate.picture->width / source.plate.picture->height;
            // A pixel's height is the step between rows, along the plate's own axis.
            lens[1][1] = 2 / glm::length(glm::inverse(Mat3{pan->lens})[1]);
        }
        const auto fit = [&](const SourcePlate& picture) {
            Plate plate = fit_plate(picture, fitted, shape);
            plate.columns = pan ? columns_of(aspect_) : columns;
            plate.pan = pan;
            add_allowance(plate, lens);
            return plate;
        };
        camera.plate = share(fit(source.plate));
        camera.variants.all = bake_variants(source, camera.variants.names, *camera.plate, fit);
    }

    /// Returns how much of the picture's width the view that the maker framed takes, at 240 lines.
    [[nodiscard]] int columns_shown(std::size_t camera) const {
        const Ref<Image>& picture = source_of(camera).plate.picture;
        const double shape = picture && !pans_over_plate(camera)
                                 ? double(picture->width) / picture->height
                                 : source_of(camera).shape;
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
        if (!picture || pans_over_plate(camera) ||
            picture->height >= picture->width * (height_share - 0.01))
            return;
        problems_.warn(place_of(camera),
                       format_text("the plate is {}x{}, which is wider than {}, so black bars show "
                                   "above and below it; crop it to that shape, give its camera "
                                   "'pan', or render it at {}x{}",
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
