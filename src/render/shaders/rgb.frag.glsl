// No television: each pixel as it is.
void main() {
    o_colour = vec4(video_beside(0), 1.0);
}
