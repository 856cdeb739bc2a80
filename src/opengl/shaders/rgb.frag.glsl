// No television: each pixel as it is.
void main() {
    o_colour = shown(video_beside(0));
}
