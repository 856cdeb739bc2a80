#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/maya/room_parts.hpp"
#include "import/room/camera.hpp"

namespace murk::maya {
namespace {

constexpr double millimetres_an_inch = 25.4;
enum FilmFit : std::uint8_t { Fill, Horizontal, Vertical, Overscan };

/// Width over height. Maya saves only what differs from its default, which grew wider in 2014.
double render_shape(const Graph& graph) {
    const auto node = std::ranges::find(graph.nodes, "defaultResolution", &Node::name);
    if (node == graph.nodes.end()) return 4.0 / 3;
    const bool wide = graph.version >= 2014;
    const double width = graph.number(*node, "w", wide ? 960 : 640);
    const double height = graph.number(*node, "h", wide ? 540 : 480);
    if (width < 1 || height < 1) {
        throw ContentError{graph.place(*node),
                           "the render size is empty; set it in Render Settings"};
    }
    return width / height;
}

struct CameraReader {
    const Graph& graph;
    Layout& layout;
    Problems& problems;
    const Node& shape;
    const Node& transform = graph.nodes[shape.parent];
    RoomCamera camera{
        .name = std::string{transform.name}, .line = transform.line, .pose = RoomPose::World};

    void warn(std::string message) const {
        problems.warn(graph.place(transform), std::move(message));
    }

    [[noreturn]] void refuse(std::string message) const {
        throw ContentError{graph.place(transform), std::move(message)};
    }

    void read_lens(double picture_shape) {
        const glm::dvec2 film =
            graph.vector(shape, "cap", glm::dvec2{36, 24} / millimetres_an_inch);
        const double focal = graph.number(shape, "fl", 35) / graph.number(shape, "cs", 1);
        const double fit = graph.number(shape, "ff", Horizontal);
        const bool film_is_wider = film.x > film.y * picture_shape;
        const bool by_height = fit == +Vertical || fit == +(film_is_wider ? Fill : Overscan);
        const double width = by_height ? film.y * picture_shape : film.x;
        camera.fov = glm::degrees(2 * portable::atan(width * millimetres_an_inch / 2 / focal));
        if (!(camera.fov >= 0.01 && camera.fov <= 179.99)) {
            refuse("this camera sees nothing; check its focal length and film back");
        }
        // Where the picture shows more than the film, the fit offset slides the film to one side.
        glm::dvec2 offset = graph.vector(shape, "fio", glm::dvec2{0});
        if (fit == +Horizontal || fit == +Vertical) {
            const glm::dvec2 spare = glm::max(glm::dvec2{width, width / picture_shape} - film, 0.0);
            offset -= spare / 2.0 * graph.number(shape, "ffo", 0);
        }
        camera.shift = offset / width;
    }

    void warn_of_lost_settings() const {
        const auto check = [&](bool changed, std::string_view setting) {
            if (!changed) return;
            warn(format_text(
                "this camera's {} is ignored, so it will not match its plate; reset it", setting));
        };
        check(graph.number(shape, "lsr", 1) != 1, "lens squeeze ratio");
        check(graph.number(shape, "psc", 1) != 1, "pre scale");
        check(graph.number(shape, "ptsc", 1) != 1, "post scale");
        check(graph.number(shape, "frv", 0) != 0, "film roll");
        check(graph.vector(shape, "ct", glm::dvec2{0}) != glm::dvec2{0}, "film translate");
    }

    void warn_if_driven(const Node* driver) const {
        if (!driver) return;
        if (driver->type.starts_with("animCurve")) {
            warn(
                "this camera is animated, but a room's cameras stand still, so its saved values or "
                "first keys are used; delete its keys at the frame that you render");
        } else {
            warn(format_text(
                "this camera is animated or constrained by '{}', which is not followed, "
                "so its saved values are used; delete that node to fix it in place",
                driver->name));
        }
    }

    /// Maya's "Camera and Aim" saves its target, and not the rotation that results.
    void follow_aim(glm::dvec3& back, glm::dvec3& upwards) const {
        const int driver = transform.source_of("r");
        if (driver < 0 || graph.nodes[driver].type != "lookAt") return;
        const Node& aim = graph.nodes[driver];
        const int target = aim.source_of("tg"), top = aim.source_of("wum");
        if (target < 0 || graph.number(aim, "ta", 0) != 0) warn_if_driven(&aim);
        if (target < 0) return;
        warn_if_driven(layout.driver(target));
        back = camera.offset - layout.pivot(target);
        upwards = top < 0 ? glm::dvec3{0, 1, 0} : layout.pivot(top) - camera.offset;
    }

    void read_pose() {
        const glm::dmat4 world = layout.world(shape.parent);
        camera.offset = world[3];
        glm::dvec3 back = world[2], upwards = world[1];
        follow_aim(back, upwards);
        back = glm::normalize(back);
        const glm::dvec3 right = glm::normalize(glm::cross(upwards, back));
        if (!is_finite(Vec3{right}))
            refuse("this camera has no direction; check its scale and aim");
        camera.angles = euler_angles({right, glm::cross(back, right), back});

        const glm::dmat3 axes = glm::dmat3{world} / glm::length(world[2]);
        if (glm::distance(glm::cross(axes[1], axes[2]), axes[0]) > 1e-4 ||
            std::abs(glm::determinant(axes) - 1) > 1e-4) {
            warn(
                "this camera is stretched or mirrored, which is ignored; scale it and its parents "
                "evenly");
        }
    }

    RoomCamera read(double picture_shape) {
        read_pose();
        if (graph.number(shape, "o", 0) != 0) {
            const double scale = glm::length(layout.world(-1)[0]);
            camera.orthographic_width =
                std::clamp(graph.number(shape, "ow", 10) * scale, 1e-3, room_reach);
            warn(
                "this camera is orthographic, so it is left out of a .room; use a perspective "
                "camera, far away with a long lens");
            return camera;
        }
        read_lens(picture_shape);
        warn_of_lost_settings();
        warn_if_driven(layout.driver(shape.parent));
        for (const char* key : {"fl", "cap", "fio", "cs"}) {
            if (const int source = shape.source_of(key); source >= 0)
                warn_if_driven(&graph.nodes[source]);
        }
        return camera;
    }
};

std::vector<const Node*> wanted_cameras(const Graph& graph) {
    std::vector<const Node*> wanted;
    const Node* editors_view = nullptr;
    bool has_own_view = false;
    for (const Node& node : graph.nodes) {
        if (node.type != "camera" || node.parent < 0) continue;
        const bool perspective = graph.number(node, "o", 0) == 0;
        if (!node.of_editor && !graph.nodes[node.parent].of_editor) {
            wanted.push_back(&node);
            has_own_view |= perspective;
        } else if (perspective && !editors_view) {
            editors_view = &node;
        }
    }
    if (!has_own_view && editors_view) wanted.push_back(editors_view);
    constexpr std::size_t most_cameras = 1000;
    if (wanted.size() > most_cameras) {
        throw ContentError{{graph.file}, "the scene has over a thousand cameras; split it up"};
    }
    return wanted;
}

}  // namespace

std::vector<RoomCamera> read_cameras(const Graph& graph, Layout& layout, Problems& problems) {
    const double picture_shape = render_shape(graph);
    std::vector<RoomCamera> cameras;
    std::map<std::string, int> uses;  // a room's names are the same in any case
    for (const Node* shape : wanted_cameras(graph)) {
        RoomCamera camera = CameraReader{graph, layout, problems, *shape}.read(picture_shape);
        while (const int earlier = uses[lower_case(camera.name)]++) {
            camera.name += format_text("_{}", earlier + 1);
        }
        cameras.push_back(std::move(camera));
    }
    return cameras;
}

}  // namespace murk::maya
