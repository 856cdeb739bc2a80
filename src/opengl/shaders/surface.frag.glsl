// One pixel of the console's pipeline, in its integer arithmetic.
in vec2 v_uv;
flat in vec4 v_uv_bounds;
in vec4 v_colour_and_fog;
out vec4 o_colour;

uniform highp usampler2D u_texture;
uniform vec2 u_texture_size;
uniform vec2 u_uv_lowest;  // 0 clamps; or else too low to matter
uniform vec2 u_uv_period;  // 1 repeats and 2 mirrors
uniform int u_blend;
uniform int u_skipped;  // texels whose blend bit is this are not drawn; -1 draws all

const int opaque = 0, average = 1, quarter = 4;  // Blend, in asset/material.hpp

int fetch_texel() {
    vec2 uv = min(max(v_uv, v_uv_bounds.xy), v_uv_bounds.zw);
    uv = fract(clamp(uv, u_uv_lowest, 1.0 - u_uv_lowest) * (1.5 - 0.5 * u_uv_period)) * u_uv_period;
    vec2 texel = min(min(uv, 2.0 - uv) * u_texture_size, u_texture_size - 0.5);
    if (mirror_corner.z != 0.0) texel = abs(gl_FragCoord.xy - mirror_corner.xy);
    int found = int(texelFetch(u_texture, ivec2(texel), 0).r);
    // These are Coverage::Added and Coverage::Holes, in render/pass.hpp.
    if (mirror_corner.w == 1.0) return max(found ^ 0x8000, 1);
    return mirror_corner.w == 2.0 && found < 0x8000 ? 0 : found;
}

void main() {
    int texel = fetch_texel();
    float fog = v_colour_and_fog.a;
    if (texel == 0 || texel >> 15 == u_skipped) discard;
    if (fog > mix(dissolving_fog, 1.0, (float(dither_cell()) + 0.5) / 8.0)) discard;
    int blend = texel >= 0x8000 ? u_blend : opaque;

    ivec3 lit = (ivec3(texel, texel >> 5, texel >> 10) & 31) * ivec3(v_colour_and_fog.rgb + 0.5) >> 4;
    // What is added to the picture or taken from it must fade to nothing, not to the fog's colour.
    vec3 far_colour = blend > average ? vec3(0.0) : fog_colour.rgb;
    ivec3 colour = reduce(ivec3(mix(vec3(min(lit, 255)), far_colour, fog) + 0.5));
    if (blend == quarter) colour >>= 2;

    // Premultiplied, so that one blend function serves every mode and opaque texels too.
    float cover = blend == opaque ? 1.0 : blend == average ? 0.5 : 0.0;
    o_colour = vec4(to_stored(colour) * (blend == average ? 0.5 : 1.0), cover);
}
