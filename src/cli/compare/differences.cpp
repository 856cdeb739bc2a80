#include "cli/compare/differences.hpp"

#include <nlohmann/json.hpp>

#include "bake/model/bake_model.hpp"
#include "game/animation/draw_model.hpp"
#include "import/image/image.hpp"
#include "import/scene_file.hpp"
#include "player/offscreen_renderer.hpp"

namespace murk {
namespace {

/// An object differs if this share of its pixels do, and at least so many.
constexpr float differing_share = 0.1f;
constexpr int fewest_differing = 8;

Mat4 matrix_in(const nlohmann::json& numbers) {
    Mat4 matrix;
    for (int i = 0; i < 16; ++i) matrix[i / 4][i % 4] = numbers.at(i).get<float>();
    return matrix;
}

/// One of Blender's views.
struct Reference {
    Image colour;
    Image glow;    // as `colour`, but a surface that glows strongly shows only that
    Image labels;  // red and green number the object from 1, and blue is the tolerance

    [[nodiscard]] int object_at(IVec2 at) const {
        const Rgba8 label = labels.pixels[at.y * labels.width + at.x];
        return label.r << 8 | label.g;
    }
};

/// Without what the console does to a picture on purpose, which would hide real differences.
Picture draw_unlit(const Model& model, const nlohmann::json& view, IVec2 size, Rgba8 background) {
    Frame frame;
    LookSettings& look = frame.look;
    look.width = size.x;
    look.height = size.y;
    look.snap = look.affine = look.dither = look.fog = look.sky = false;
    look.colour_depth = 24;
    look.background = background;
    const Mat4 eye = matrix_in(view.at("eye"));
    frame.view = {{Vec3{eye[3]}, glm::quat_cast(Mat3{eye})}, matrix_in(view.at("projection"))};
    Pose pose;
    pose_clip(pose, model, nullptr, 0, false);
    draw_model(frame.moving, model, pose, Mat4{1}, {});
    return OffscreenRenderer{RendererChoice::Software}.capture(frame, Stage::Scene, {});
}

/// Calls `visit` with the pixel and its neighbours.
template <class Visit>
void visit_around(IVec2 at, IVec2 size, Visit&& visit) {
    const IVec2 low = glm::max(at - 1, 0), high = glm::min(at + 1, size - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) visit(IVec2{x, y});
    }
}

/// How far `colour` is from the range of those around a place, so that an edge may be a pixel out.
float distance_from_range(Rgba8 colour, const std::vector<Rgba8>& pixels, IVec2 at, IVec2 size) {
    Vec3 low{255}, high{0};
    visit_around(at, size, [&](IVec2 other) {
        low = glm::min(low, to_vec3(pixels[other.y * size.x + other.x]));
        high = glm::max(high, to_vec3(pixels[other.y * size.x + other.x]));
    });
    return largest_of(glm::abs(to_vec3(colour) - glm::clamp(to_vec3(colour), low, high)));
}

bool differs_at(const Reference& reference, const Picture& ours, IVec2 at) {
    const IVec2 size{ours.width, ours.height};
    const int i = at.y * size.x + at.x;
    const auto differs_from = [&](const Image& theirs) {
        return std::max(distance_from_range(ours.pixels[i], theirs.pixels, at, size),
                        distance_from_range(theirs.pixels[i], ours.pixels, at, size)) >
               float(reference.labels.pixels[i].b);
    };
    return differs_from(reference.colour) && differs_from(reference.glow);
}

struct PixelCounts {
    int seen = 0, differing = 0;
};

/// Adds a row to the sheet. Gives the counts for each object's number, where 0 is none.
std::map<int, PixelCounts> compare_view(const Reference& reference, const Picture& ours,
                                        Picture& sheet) {
    std::map<int, PixelCounts> counts;
    sheet.width = 3 * ours.width;
    sheet.height += ours.height;
    for (int y = 0; y < ours.height; ++y) {
        for (const std::vector<Rgba8>* pixels : {&reference.colour.pixels, &ours.pixels}) {
            const auto row = pixels->begin() + std::ptrdiff_t{y} * ours.width;
            sheet.pixels.insert(sheet.pixels.end(), row, row + ours.width);
        }
        for (int x = 0; x < ours.width; ++x) {
            const bool differs = differs_at(reference, ours, {x, y});
            PixelCounts& count = counts[reference.object_at({x, y})];
            ++count.seen;
            count.differing += differs ? 1 : 0;
            sheet.pixels.push_back(differs
                                       ? Rgba8{255, 0, 0}
                                       : to_rgba8(Vec3{largest_of(to_vec3(ours.at(x, y))) / 3}));
        }
    }
    return counts;
}

}  // namespace

Comparison compare_with_blender(const Path& folder, const BakeSettings& settings) {
    Problems reported_by_the_check;
    const Model model = bake_model(read_scene(folder / "scene.glb", reported_by_the_check), {},
                                   settings, reported_by_the_check);
    const auto listing = nlohmann::json::parse(read_text_file(folder / "views.json"));
    const std::vector<std::uint8_t> sky = listing.at("background");

    Comparison comparison;
    std::map<int, float> shares;
    for (const nlohmann::json& view : listing.at("views")) {
        const auto image = [&](const char* key) {
            return read_image(folder / view.at(key).get<std::string>());
        };
        const Reference reference{image("colour"), image("glow"), image("labels")};
        const IVec2 size{reference.colour.width, reference.colour.height};
        const Picture ours = draw_unlit(model, view, size, {sky.at(0), sky.at(1), sky.at(2)});
        for (const auto& [object, count] : compare_view(reference, ours, comparison.sheet)) {
            float& share = shares[object];
            // What only Murk draws has no size in Blender's picture, so a hundredth of that serves.
            const int whole =
                object == 0 ? std::max(size.x * size.y / 100, count.differing) : count.seen;
            if (count.differing >= fewest_differing)
                share = std::max(share, float(count.differing) / float(whole));
        }
    }
    for (const auto& [object, share] : shares) {
        comparison.objects_seen += object > 0 ? 1 : 0;
        if (share < differing_share) continue;
        comparison.differing.push_back({listing.at("objects").at(object), share});
    }
    return comparison;
}

}  // namespace murk
