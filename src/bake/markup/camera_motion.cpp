#include "bake/markup/camera_motion.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "bake/markup/entities.hpp"
#include "bake/markup/keys.hpp"
#include "bake/markup/vocabulary.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

constexpr const char* keys_property = "keyed_views";

Track track_for_camera(const MarkedScene& marked, const std::string& name, const Camera& camera,
                       const Place& place) {
    const int track = marked.find(name);
    if (track < 0) {
        throw ContentError{place, format_text("'track' names '{}', but there is no such object; {}",
                                              name, suggest_name(name, marked.names()))};
    }
    return read_track(marked, track, camera.eye);
}

/// Returns a list of numbers that the exporter wrote, which has rows of `width`.
std::vector<float> exported_rows(const SourceCamera& camera, const char* key, std::size_t width,
                                 const Place& place) {
    const auto found = camera.properties.find(key);
    if (found == camera.properties.end()) return {};
    const std::vector<double> numbers = as_numbers(found->second).value_or(std::vector<double>{});
    const auto is_wild = [](double number) { return !(std::abs(number) <= 1e6); };
    if (numbers.empty() || numbers.size() % width != 0 || std::ranges::any_of(numbers, is_wild)) {
        throw ContentError{place, format_text("'{}' must be rows of {} numbers, none over a "
                                              "million; remove it, or export the file again",
                                              key, width)};
    }
    return {numbers.begin(), numbers.end()};
}

std::vector<CameraKey> keys_of_camera(const SourceCamera& source, const Camera& camera,
                                      const Place& place) {
    // A row is the time, the position, the rotation as x, y, z and w, and the projection.
    constexpr std::size_t width = 24;
    const std::vector<float> rows = exported_rows(source, keys_property, width, place);
    // In a wide game the lens has been scaled to fit the picture.
    const float zoom =
        glm::length(Vec2{camera.projection[1]}) / glm::length(Vec2{source.projection[1]});
    std::vector<CameraKey> keys;
    for (std::size_t at = 0; at < rows.size(); at += width) {
        const float* row = &rows[at];
        CameraKey key{
            row[0],
            {glm::make_vec3(row + 1), glm::normalize(Quat{row[7], row[4], row[5], row[6]})},
            glm::make_mat4(row + 8)};
        for (int k = 0; k < 4; ++k) key.projection[k] *= Vec4{zoom, zoom, 1, 1};
        if ((!keys.empty() && key.seconds < keys.back().seconds) ||
            !std::isnormal(glm::determinant(key.projection))) {
            throw ContentError{place,
                               "its keys are out of order, or one has no lens; export the "
                               "file again"};
        }
        keys.push_back(key);
    }
    return keys;
}

}  // namespace

void read_camera_markup(const SourceScene& scene, std::vector<Camera>& cameras,
                        Problems& problems) {
    // In a glTF file `plate` may be a file's name.
    static const Schema keys{*find_exact_key(camera_keys(), "pan"),
                             *find_exact_key(camera_keys(), "track")};
    std::optional<MarkedScene> marked;
    Problems reported_already;
    auto camera = cameras.begin();
    for (const SourceNode& node : scene.nodes) {
        if (node.camera < 0) continue;
        const Place place{scene.file, node.line, camera->name};
        const Properties markup =
            overlay(read_keys(node.properties, keys, place, problems),
                    read_keys(scene.cameras[node.camera].properties, keys, place, problems));
        const std::string track = get_text(markup, "track");
        camera->pan = get_bool(markup, "pan", false) || !track.empty();
        if (!track.empty()) {
            if (!marked) marked.emplace(scene, std::vector<std::string>{}, reported_already);
            problems.attempt(
                [&] { camera->track = track_for_camera(*marked, track, *camera, place); });
        }
        ++camera;
    }
}

void read_camera_keys(const SourceScene& scene, std::vector<Camera>& cameras, Problems& problems) {
    auto camera = cameras.begin();
    for (const SourceNode& node : scene.nodes) {
        if (node.camera < 0) continue;
        const SourceCamera& source = scene.cameras[node.camera];
        const Place place{scene.file, node.line, camera->name};
        problems.attempt([&] {
            camera->keys = keys_of_camera(source, *camera, place);
            const std::vector<float> spans = exported_rows(source, "timeline_spans", 2, place);
            for (std::size_t at = 0; at < spans.size(); at += 2)
                camera->spans.emplace_back(spans[at], spans[at + 1]);
        });
        if (!camera->keys.empty() || !camera->track.points.empty()) {
            camera->plate = nullptr;
            camera->variants = {};
        }
        ++camera;
    }
}

bool has_camera_keys(const SourceCamera& camera) {
    return camera.properties.contains(keys_property);
}

}  // namespace murk
