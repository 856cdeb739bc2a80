// A plate's colour and depth, with the actors' shadows on it. The foreground is given the nearest
// depth there is, so whatever is drawn afterwards goes behind it.
in vec2 v_place;
out vec4 o_colour;

uniform sampler2D u_colour;
uniform highp sampler2D u_depth;
uniform vec2 u_size;
uniform bool u_has_depth;
uniform mat3 u_to_plate;       // see plate_mapping, in render/plate_plan.hpp
uniform vec2 u_allowance;      // the least, and the share: see allowed_depth, in asset/plate.hpp
uniform vec4 u_depth_to_clip;  // clip z and w are xy + zw * metres
uniform mat3 u_ray_start;      // from (x, y, 1) on the screen to an offset from the eye
uniform mat3 u_ray_step;       // and to how far that moves for a metre of depth

// From plate_shadows.glsl or plate_bare.glsl: the share of its light that a point keeps.
float light_left(vec3 start, vec3 stride, float depth);

void main() {
    vec3 screen = vec3(v_place.x * 2.0 - 1.0, 1.0 - v_place.y * 2.0, 1.0);
    vec3 mapped = u_to_plate * screen;
    vec2 place = mapped.xy / mapped.z;
    ivec2 texel = ivec2(clamp(place, vec2(0.0), u_size - 0.5));
    bool is_off = any(lessThan(place, vec2(0.0))) || any(greaterThanEqual(place, u_size));
    vec4 colour = is_off ? vec4(0.0, 0.0, 0.0, 1.0) : texelFetch(u_colour, texel, 0);
    bool foreground = colour.a > 0.5;

    float depth = 0.0, window_depth = 1.0;
    if (u_has_depth) {
        depth = texelFetch(u_depth, texel, 0).r / mapped.z;
        float alpha = colour.a * 255.0, allowed = depth + depth * alpha * alpha * u_allowance.y + u_allowance.x;
        vec2 clip = u_depth_to_clip.xy + u_depth_to_clip.zw * allowed;
        window_depth = clamp(clip.x / clip.y * 0.5 + 0.5, 0.0, 1.0);
    }
    if (!foreground) colour.rgb *= light_left(u_ray_start * screen, u_ray_step * screen, depth);

    gl_FragDepth = foreground ? 0.0 : window_depth;
    o_colour = vec4(to_stored(reduce(ivec3(colour.rgb * 255.0 + 0.5))), 1.0);
}
