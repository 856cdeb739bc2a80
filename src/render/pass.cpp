#include "render/pass.hpp"

#include "frame/triangle_culler.hpp"

namespace murk {

PassConstants interface_constants(const LookSettings& look) {
    return {.picture_size = {look.width, look.height}, .dropped_bits = 8 - look.colour_depth / 3};
}

PassConstants sky_constants(const Frame& frame) {
    const LookSettings& look = frame.look;
    PassConstants constants = interface_constants(look);
    // An inner view becomes a 15-bit texture, to which each renderer would round in its own way.
    if (frame.is_inner()) constants.dropped_bits = 3;
    constants.offset_to_clip = frame.view.offset_to_clip();
    constants.fog_colour = {to_vec3(look.fog_colour), 0};
    constants.sky_colour = {to_vec3(look.sky_colour), 0};
    constants.warp = warp_for(frame.view, look);
    constants.dither = look.dither && constants.dropped_bits > 0;
    constants.snap = look.snap;
    constants.affine = look.affine;
    return constants;
}

PassConstants world_constants(const Frame& frame) {
    const LookSettings& look = frame.look;
    const Vec3 eye = frame.view.eye.position;
    PassConstants constants = sky_constants(frame);
    constants.eye = {eye, 1};

    if (look.fog) {
        // The console's depth cue is a straight line in 1 / depth. It must be thick before
        // surfaces begin to dissolve, so it starts no later than that.
        const float dissolving_depth = frame.solid_distance();
        const float start = std::min(look.fog_near, dissolving_depth);
        const float slope = 1 / (1 / look.fog_far - 1 / start);
        constants.fog_line = {slope, -slope / start};
        constants.dissolving_fog = slope / dissolving_depth - slope / start;
    }
    if (look.moving_lights) {
        const std::size_t count = std::min(frame.lights.size(), most_moving_lights);
        for (std::size_t i = 0; i < count; ++i) {
            constants.light_places[i] = {frame.lights[i].position - eye, 1 / frame.lights[i].range};
            constants.light_colours[i] = {frame.lights[i].colour, 0};
        }
        constants.light_count = static_cast<std::int32_t>(count);
    }
    return constants;
}

PassConstants pane_constants(const Frame& frame) {
    PassConstants constants = sky_constants(frame);
    constants.eye = {frame.view.eye.position, 1};
    constants.dither = 0;
    constants.affine = 1;
    return constants;
}

PassConstants mirror_constants(const Frame& frame, const Rect& area, Coverage coverage) {
    PassConstants constants = pane_constants(frame);
    constants.mirror_corner = {area.x + area.width, area.y, 1, static_cast<int>(coverage)};
    return constants;
}

Coverage coverage_of(const Mirror& mirror, Blend blend) {
    if (!mirror.in_plate) return Coverage::Whole;
    return blend == Blend::Opaque ? Coverage::Added : Coverage::Holes;
}

const Texture& blank_texture() {
    // 16 * colour >> 4 is the colour.
    static const Texture blank{1, 1, 0, {16 | 16 << 5 | 16 << 10 | texel_blend_bit}};
    return blank;
}

Vec2 texel_nudge(const Ref<Texture>& texture) {
    return texture ? uv_inset / 4 / Vec2{texture->width, texture->height} : Vec2{};
}

MaterialState Pass::state_of(const Draw& draw) const {
    const Material& material = *draw.material;
    if (draw.view >= 0) {
        const Ref<Texture> picture = views[draw.view];
        const bool adds = constants.mirror_corner.w == static_cast<int>(Coverage::Added);
        return {picture,
                texel_nudge(picture),
                Wrap::Clamp,
                Wrap::Clamp,
                adds ? Blend::Add : material.blend,
                material.double_sided,
                depth_bias(material.overlay),
                false};
    }
    // Two widths is a whole number of repeats even when mirrored.
    const auto scrolled = [&](float speed) {
        return speed == 0 ? 0 : static_cast<float>(std::fmod(speed * seconds, 2.0));
    };
    const auto flipped = [&] {
        const auto count = static_cast<double>(material.frames.size());
        return static_cast<std::size_t>(std::fmod(seconds * material.frames_per_second, count));
    };
    Ref<Texture> texture = material.frames.empty() ? nullptr : material.frames[flipped()];
    const Vec2 nudge = texel_nudge(texture);
    return {std::move(texture),
            Vec2{scrolled(material.scroll.x), scrolled(material.scroll.y)} + nudge,
            material.wrap_u,
            material.wrap_v,
            material.blend,
            material.double_sided,
            depth_bias(material.overlay),
            draw.has_holes};
}

}  // namespace murk
