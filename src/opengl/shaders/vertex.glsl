// The steps that near and far geometry share. Where the two meet they must agree to the last bit,
// or pixels fall between them; hence `precise`.

vec4 project(vec3 offset) {
    precise vec4 clip = offset_to_clip[0] * offset.x + offset_to_clip[1] * offset.y +
                        offset_to_clip[2] * offset.z + offset_to_clip[3];
    return clip;
}

uniform vec2 u_texture_size;

// The least and the greatest UV that a triangle may fetch from: see uv_inset in render/pass.hpp.
vec4 inset_bounds(vec2 least, vec2 most) {
    vec2 inset = min(UV_INSET / u_texture_size, (most - least) * 0.5);
    return vec4(least + inset, most - inset);
}

// Colours are 0..255.
vec3 add_moving_lights(vec3 colour, vec3 paint, vec3 normal, vec3 offset) {
    if (paint_only != 0) {
        vec3 to_spot = light_places[0].xyz - offset;
        return paint * sqrt(min(abs(dot(normal, to_spot)) / max(length(to_spot), 1e-4), 1.0));
    }
    for (int i = 0; i < light_count; ++i) {
        vec3 to_light = light_places[i].xyz - offset;
        float span = max(length(to_light), 1e-4);
        float fade = max(1.0 - span * light_places[i].w, 0.0);
        colour += paint * light_colours[i].rgb * (max(dot(normal, to_light) / span, 0.0) * fade * fade);
    }
    return clamp(colour, 0.0, 255.0);
}

// `clip` must be in front of the eye for these two.
float fog_at(vec4 clip) {
    return clamp(fog_line.x / clip.w + fog_line.y, 0.0, 1.0);
}

// The picture is drawn upside down, so that GL's fill rule and pixel rows are the console's.
// With w at 1, GL interpolates everything in screen space, as the console does.
vec4 place_on_screen(vec4 clip) {
    precise vec3 ndc = clip.xyz / clip.w;
    precise vec2 pixel = (vec2(ndc.x, -ndc.y) * 0.5 + 0.5) * picture_size;
    if (snap != 0) pixel = floor(pixel) + 0.5;
    // The viewport is five times the picture: see SurfacePainter::prepare.
    precise vec4 placed = vec4((pixel / picture_size * 2.0 - 1.0) * 0.2, clamp(ndc.z, -1.0, 1.0), 1.0);
    return affine != 0 ? placed : placed * clip.w;
}
