// The shadows on a plate. It follows plate.frag.glsl in a program.
uniform int u_shadow_count;
uniform vec4 u_shadow_feet[16];  // offset from the eye, and radius, or -1 for a volume
uniform vec4 u_shadow_tips[16];  // offset from the foot, and darkness
uniform vec4 u_shadow_limits[160];  // ten for each: see ShadowVolume, in frame/shadow_volume.hpp

// A driver with no GPU runs both sides of a branch, but does leave a loop early.
float share_inside(int shadow, vec3 point, int limits) {
    float furthest = 0.0;
    for (int i = 0; i < limits && furthest < 1.0; ++i) {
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
        float inside = share_inside(i, point, foot.w < 0.0 ? 10 : 0);
        if (foot.w < 0.0) shade = inside;
        if (along_ray > 0.0) light *= 1.0 - tip.w * shade * (1.0 - 0.6 * along);
    }
    return light;
}
