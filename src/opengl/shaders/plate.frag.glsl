// A plate's colour and depth, with the actors' shadows on it. The foreground is given the nearest
// depth there is, so whatever is drawn afterwards goes behind it.
in vec2 v_place;
out vec4 o_colour;

uniform sampler2D u_colour;
uniform highp sampler2D u_depth;
uniform bool u_has_depth;
uniform mat3 u_to_plate;       // see plate_mapping, in render/plate_plan.hpp
uniform vec2 u_allowance;      // the least, and the share: see allowed_depth, in asset/plate.hpp
uniform vec4 u_depth_to_clip;  // clip z and w are xy + zw * metres
uniform mat3 u_ray_start;      // from (x, y, 1) on the screen to an offset from the eye
uniform mat3 u_ray_step;       // and to how far that moves for a metre of depth
uniform int u_shadow_count;
uniform vec4 u_shadow_feet[16];  // offset from the eye, and radius, or -1 for a volume
uniform vec4 u_shadow_tips[16];  // offset from the foot, and darkness
uniform vec4 u_shadow_limits[160];  // ten for each: see ShadowVolume, in frame/shadow_volume.hpp

float share_inside(int shadow, vec3 point) {
    float furthest = 0.0;
    for (int i = 0; i < 10; ++i) {
        float value = dot(u_shadow_limits[shadow * 10 + i], vec4(point, 1.0));
        furthest = max(furthest, i < 6 ? abs(value) : value);
    }
    return 1.0 - smoothstep(0.7, 1.0, furthest);
}

// With no depth, the plate is taken to show level ground under each actor.
float light_left(vec3 start, vec3 stride, float depth) {
    float light = 1.0;
    for (int i = 0; i < u_shadow_count; ++i) {
        vec4 foot = u_shadow_feet[i], tip = u_shadow_tips[i];
        float along_ray = u_has_depth ? depth : (foot.y - start.y) / min(stride.y, -1e-6);
        vec3 point = start + stride * along_ray - foot.xyz;
        float along = clamp(dot(point, tip.xyz) / max(dot(tip.xyz, tip.xyz), 1e-6), 0.0, 1.0);
        float aside = length(point.xz - tip.xz * along) / foot.w;
        float shade = (1.0 - smoothstep(0.6, 1.4, aside)) * (1.0 - smoothstep(0.25, 0.7, abs(point.y)));
        if (foot.w < 0.0) shade = share_inside(i, point);
        if (along_ray > 0.0) light *= 1.0 - tip.w * shade * (1.0 - 0.6 * along);
    }
    return light;
}

void main() {
    vec3 screen = vec3(v_place.x * 2.0 - 1.0, 1.0 - v_place.y * 2.0, 1.0);
    vec3 mapped = u_to_plate * screen;
    vec2 place = mapped.xy / mapped.z, size = vec2(textureSize(u_colour, 0));
    ivec2 texel = ivec2(clamp(place, vec2(0.0), size - 0.5));
    bool is_off = any(lessThan(place, vec2(0.0))) || any(greaterThanEqual(place, size));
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
