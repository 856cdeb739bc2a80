// A driver with no GPU pays for the shadows' code even when there are none, so this leaves it out.
float light_left(vec3 start, vec3 stride, float depth) {
    return 1.0;
}
