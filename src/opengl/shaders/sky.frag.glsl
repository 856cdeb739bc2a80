// From the fog's colour at the horizon to the sky's overhead.
in vec2 v_place;
out vec4 o_colour;

uniform mat4 u_clip_to_offset;

void main() {
    vec4 point = u_clip_to_offset * vec4(v_place.x * 2.0 - 1.0, 1.0 - v_place.y * 2.0, 0.0, 1.0);
    float lowness = 1.0 - max(normalize(point.xyz).y, 0.0);
    vec3 colour = mix(sky_colour.rgb, fog_colour.rgb, lowness * lowness * lowness);
    o_colour = vec4(to_stored(reduce(ivec3(colour + 0.5))), 1.0);
}
