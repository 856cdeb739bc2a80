// The console's 4x4 pattern, plus 4:  0 4 1 5 / 6 2 7 3 / 1 5 0 4 / 7 3 6 2.
int dither_cell() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int mixed = pixel.x ^ pixel.y;
    return (mixed & 1) << 2 | (pixel.y & 1) << 1 | (mixed >> 1 & 1);
}

// From 8 bits a channel to the stored depth.
ivec3 reduce(ivec3 colour) {
    return clamp(colour + (dither_cell() - 4) * dither, 0, 255) >> dropped_bits;
}

vec3 to_stored(ivec3 reduced) {
    return vec3(reduced) * (dropped_bits == 0 ? 1.0 / 255.0 : 1.0 / 31.0);
}
