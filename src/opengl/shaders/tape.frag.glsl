// A VHS tape. render/tape.hpp gives the formula.
uniform highp isampler2D u_lines;  // a TapeLine in each texel
uniform int u_grain_bits;

int hash(int place) {
    uint value = uint(place) * 0x9e3779b1u;
    return int((value ^ value >> 15) * 0x85ebca6bu >> 24);
}

void main() {
    ivec4 line = texelFetch(u_lines, ivec2(gl_FragCoord.y, 0), 0);
    ivec3 left = ivec3(video_beside(line.x >> 3) * 255.0 + 0.5);
    ivec3 right = ivec3(video_beside((line.x >> 3) + 1) * 255.0 + 0.5);
    int eighths = line.x & 7;
    int place = (line.w + (int(gl_FragCoord.x) >> u_grain_bits)) % NOISE_LENGTH;
    int added = (hash(place) * line.y >> 8) - (line.y >> 1) +
                (hash(place / 8 + NOISE_LENGTH) < line.z ? SNOW_LIFT : 0);
    o_colour = vec4(vec3(((left * (8 - eighths) + right * eighths) >> 3) + added) / 255.0, 1.0);
}
