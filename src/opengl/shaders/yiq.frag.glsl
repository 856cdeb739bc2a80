// Limits the bandwidth of Y, I and Q, along the line only. REACH is the widest tap.
uniform vec3 u_taps[REACH + 1];  // centre first

void main() {
    vec3 yiq = video_beside(0) * rgb_to_yiq * u_taps[0];
    for (int i = 1; i <= REACH; ++i) {
        yiq += (video_beside(-i) + video_beside(i)) * rgb_to_yiq * u_taps[i];
    }
#ifdef KEEP_YIQ
    o_colour = vec4(yiq, 1.0);
#else
    o_colour = shown(yiq * yiq_to_rgb);
#endif
}
