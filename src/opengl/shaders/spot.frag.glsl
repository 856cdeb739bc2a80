// Adds a spot's light to the picture. SpotPlan, in render/spot_plan.hpp, explains the uniforms.
out vec4 o_colour;

uniform sampler2D u_picture;
uniform highp sampler2D u_depth;
uniform sampler2D u_paint;
uniform highp sampler2D u_shadow_map;
uniform mat4 u_picture_to_spot;
uniform vec3 u_tint;     // 128ths
uniform vec4 u_falloff;  // brightness, 1 / range, the outer cosine and 1 / (inner - outer)
uniform vec3 u_shadow;   // the two parts of the bias, and the map's scale

float unshaded_share(vec2 place, float z) {
    float side = float(textureSize(u_shadow_map, 0).x);
    place = clamp(place + side * 0.5 - 0.5, 0.0, side - 1.001);
    // These come in the order lower left, lower right, upper right and upper left.
    vec4 lit = step(textureGather(u_shadow_map, (floor(place) + 1.0) / side) * z, vec4(1.0));
    vec2 rows = mix(lit.wx, lit.zy, fract(place.x));
    return mix(rows.x, rows.y, fract(place.y));
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec3 paint = ivec3(texelFetch(u_paint, pixel, 0).rgb * 255.0 + 0.5);
    float nearness = 2.0 - 2.0 * texelFetch(u_depth, pixel, 0).r;
    vec4 placed = u_picture_to_spot * vec4(gl_FragCoord.xy, nearness, 1.0);
    vec3 point = placed.xyz / placed.w;
    float span = length(point);
    float cone = clamp((point.z / span - u_falloff.z) * u_falloff.w, 0.0, 1.0);
    if (paint == ivec3(0) || !(cone > 0.0)) discard;

    float reach = span * span * u_falloff.y * u_falloff.y, strength = u_falloff.x / span;
    float amount = min(min(strength, 0.75 + 0.25 * strength), 1.7) * max(1.0 - reach * reach, 0.0) *
                   cone * cone * (3.0 - 2.0 * cone) *
                   unshaded_share(point.xy * u_shadow.z / point.z, point.z - u_shadow.x - u_shadow.y / placed.w);
    ivec3 added = paint * (int(amount * 128.0 + 0.5) * ivec3(u_tint) >> 7) >> 7;

    ivec3 before = ivec3(texelFetch(u_picture, pixel, 0).rgb * float(255 >> dropped_bits) + 0.5) << dropped_bits;
    // This is within 3% of the root of the sum of their squares.
    ivec3 high = max(before, added), low = min(before, added);
    ivec3 sum = max(high, high - (high >> 3) + (low >> 1));
    // The picture has been dithered once, so this pattern is one that changes nothing by itself.
    o_colour = vec4(to_stored(min(sum + dither_cell() * dither, 255) >> dropped_bits), 1.0);
}
