#include "import/gltf/lenses.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace murk::gltf {
namespace {

constexpr float picture_shape = 4.0f / 3.0f;

/// The height of the view is kept, whatever shape the file gives it.
Mat4 projection_of(const Document& document, const tinygltf::Camera& source) {
    if (source.type == "orthographic") {
        const float half = document.number(source.orthographic.ymag, "camera's height");
        return glm::orthoRH_NO(-half * picture_shape, half * picture_shape, -half, half,
                               document.number(source.orthographic.znear, "clip start"),
                               document.number(source.orthographic.zfar, "clip end"));
    }
    const float fov = document.number(source.perspective.yfov, "field of view");
    const float near = document.number(source.perspective.znear, "clip start");
    const float far = document.number(source.perspective.zfar, "clip end");
    return far > near ? glm::perspectiveRH_NO(fov, picture_shape, near, far)
                      : glm::infinitePerspectiveRH(fov, picture_shape, near);
}

}  // namespace

SourceLight read_light(const Document& document, int light) {
    const tinygltf::Light& source = document.at(document.model.lights, light, "light");
    SourceLight result{source.name};
    if (source.type == "spot") {
        result.kind = LightKind::Spot;
    } else if (source.type == "directional") {
        result.kind = LightKind::Sun;
    } else if (source.type != "point") {
        document.warn(
            format_text("its light of type '{:.40}' is read as a point light; use a "
                        "point, spot or sun",
                        source.type));
    }
    result.colour = glm::max(document.numbers(source.color, Vec3{1}, "light's colour"), 0.0f);
    result.intensity = document.number(source.intensity, "light's intensity");
    result.range = std::max(document.number(source.range, "light's range"), 0.0f);
    result.inner_cone = document.number(source.spot.innerConeAngle, "light's cone");
    result.outer_cone = document.number(source.spot.outerConeAngle, "light's cone");
    result.properties = properties_in(source.extras);
    return result;
}

SourceCamera read_camera(const Document& document, int camera) {
    const tinygltf::Camera& source = document.at(document.model.cameras, camera, "camera");
    const Mat4 projection = projection_of(document, source);
    if (!is_finite({projection[1][1], projection[2][2], projection[3][2]})) {
        document.refuse("its camera sees nothing; give it a field of view and a clip range");
    }
    return {source.name, projection, properties_in(source.extras)};
}

}  // namespace murk::gltf
