// Lights and cameras.
#include <glm/ext/matrix_clip_space.hpp>

#include "asset/plate.hpp"
#include "import/gltf/scene_parts.hpp"
#include "import/unicode.hpp"

namespace murk::gltf {
namespace {

constexpr float picture_shape = 4.0f / 3.0f;

/// The vertical angle of a 4:3 view that is as wide as the camera's own.
float fitted_fov(const Document& document, const Json& lens) {
    const float fov = document.number(member(lens, "yfov"), 0, "field of view");
    const float shape = document.number(member(lens, "aspectRatio"), 0, "aspect ratio");
    return shape > 0 ? 2 * portable::atan(portable::tan(fov / 2) * shape / picture_shape) : fov;
}

/// A view of another shape keeps its width, as its plate does. One of no stated shape keeps its
/// height.
Mat4 projection_of(const Document& document, const Json& source) {
    const bool is_flat = text_in(member(source, "type")) == "orthographic";
    const Json& lens = member(source, is_flat ? "orthographic" : "perspective");
    const float near = document.number(member(lens, "znear"), 0, "clip start");
    const float far = document.number(member(lens, "zfar"), 0, "clip end");
    if (is_flat) {
        const float across = document.number(member(lens, "xmag"), 0, "camera's width");
        const float half = across > 0 ? across / picture_shape
                                      : document.number(member(lens, "ymag"), 0, "camera's height");
        return glm::orthoRH_NO(-half * picture_shape, half * picture_shape, -half, half, near, far);
    }
    const float fov = fitted_fov(document, lens);
    const float focal = 1 / portable::tan(fov / 2);
    Mat4 matrix{0};
    matrix[0][0] = focal / picture_shape;
    matrix[1][1] = focal;
    matrix[2][2] = far > near ? -(far + near) / (far - near) : -1;
    matrix[2][3] = -1;
    matrix[3][2] = far > near ? -(2 * far * near) / (far - near) : -2 * near;
    return matrix;
}

std::optional<Mat4> stated_projection(const Document& document, const Value& value) {
    const std::vector<double> numbers = as_numbers(value).value_or(std::vector<double>{});
    if (numbers.size() == 16) {
        Mat4 matrix;
        for (int i = 0; i < 16; ++i)
            matrix[i / 4][i % 4] = document.number(numbers[i], 0, "projection");
        if (std::isnormal(glm::determinant(matrix))) return matrix;
    }
    document.warn(
        "its camera's 'projection' is not a projection matrix, so the field of view is used; give "
        "it 16 numbers, column by column");
    return std::nullopt;
}

Condition condition_in(const Json& variant) {
    const auto flags = [&](const char* key) {
        std::vector<std::string> names;
        for (const Json& name : items_in(member(variant, key)))
            names.push_back(normalised(text_in(name)));
        std::ranges::sort(names);
        return names;
    };
    return {flags("when"), flags("unless")};
}

void read_plates(Document& document, const std::string& name, const Json& variants,
                 SourceCamera& camera) {
    const Place place{document.path().string(), 0, name};
    const Properties& extras = camera.properties;
    const float scale =
        extras.contains("depth_scale") ? get_number(extras, "depth_scale", 0) : usual_depth_scale;
    if (scale <= 0) document.refuse("'depth_scale' must be a number of metres above 0");
    camera.plate = document.plates.read(name, {get_text(extras, "plate"), place},
                                        {get_text(extras, "depth"), place}, scale);
    if (!camera.plate.picture) return;
    const auto part = [&](const Json& files) {
        return document.plates.read(name, {std::string{text_in(member(files, "plate"))}, place},
                                    {std::string{text_in(member(files, "depth"))}, place}, scale,
                                    true);
    };
    for (const Json& source : items_in(variants)) {
        const std::span<const Json> frames = items_in(member(source, "frames"));
        if (frames.size() > most_plate_frames || camera.variants.size() >= 1U << most_plate_flags)
            document.refuse("its camera has too many variants or frames; export it again");
        SourcePlateVariant& variant = camera.variants.emplace_back(SourcePlateVariant{
            .condition = condition_in(source),
            .still = part(source),
            .fps = std::clamp(document.number(member(source, "fps"), 0, "rate"), 0.0f, 60.0f),
            .is_part = true});
        for (const Json& frame : frames) variant.frames.push_back(part(frame));
    }
}

}  // namespace

SourceLight read_light(const Document& document, int light) {
    const Json& lights = member(extension(document.root(), "KHR_lights_punctual"), "lights");
    const Json& source = document.at(items_in(lights), light, "light");
    SourceLight result{name_of(source)};
    const std::string_view type = text_in(member(source, "type"));
    if (type == "spot") {
        result.kind = LightKind::Spot;
    } else if (type == "directional") {
        result.kind = LightKind::Sun;
    } else if (type != "point") {
        document.warn(
            format_text("its light of type '{:.40}' is read as a point light; use a "
                        "point, spot or sun",
                        type));
    }
    result.colour =
        glm::max(document.numbers(member(source, "color"), Vec3{1}, "light's colour"), 0.0f);
    result.intensity = document.number(member(source, "intensity"), 1, "light's intensity");
    result.range = std::max(document.number(member(source, "range"), 0, "light's range"), 0.0f);
    result.inner_cone =
        document.number(member(source, "spot", "innerConeAngle"), 0, "light's cone");
    result.outer_cone =
        document.number(member(source, "spot", "outerConeAngle"), pi / 4, "light's cone");
    result.properties = properties_of(source);
    return result;
}

SourceCamera read_camera(Document& document, int camera, SourceNode& node) {
    const Json& source = document.at(document.list("cameras"), camera, "camera");
    SourceCamera result{name_of(source), projection_of(document, source), properties_of(source)};
    document.spend(result.properties.size() * 100);  // many nodes may share one camera
    for (const char* key : {"projection", "plate", "depth", "depth_scale", "pan_fov"}) {
        if (const auto own = node.properties.extract(key)) result.properties[key] = own.mapped();
    }
    const Mat4& lens = result.projection;
    if (const auto stated = result.properties.find("projection");
        stated != result.properties.end()) {
        result.projection = stated_projection(document, stated->second).value_or(lens);
    }
    if (!is_finite({lens[1][1], lens[2][2], lens[3][2]})) {
        document.refuse("its camera sees nothing; give it a field of view and a clip range");
    }
    read_plates(document, node.name, member(source, "extras", "variants"), result);
    const Json& flat = member(source, "orthographic");
    const float across = document.number(member(flat, "xmag"), 0, "camera's width"),
                down = document.number(member(flat, "ymag"), 0, "camera's height");
    result.shape =
        document.number(member(source, "perspective", "aspectRatio"),
                        across > 0 && down > 0 ? across / down : picture_shape, "aspect ratio");
    return result;
}

}  // namespace murk::gltf
