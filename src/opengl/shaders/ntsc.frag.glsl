// Puts I and Q on the colour carrier, adds Y, and takes the three apart again as a cheap television
// does. There is one sample for each tick of the video clock, and 15 in a cycle of the carrier.
uniform int u_field;            // the carrier's phase flips with each line and each field
uniform float u_clocks_per_pixel;  // 8 at 320 across

const int cycle = 15;
const float step_angle = 6.28318530718 / float(cycle);

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int first_clock = int((float(pixel.x) + 0.5) * u_clocks_per_pixel) - cycle / 2;
    float angle = float((first_clock + cycle) % cycle) * step_angle;
    vec2 carrier = vec2(cos(angle), sin(angle)) * (((pixel.y + u_field) & 1) == 0 ? 1.0 : -1.0);
    const mat2 advance = mat2(cos(step_angle), sin(step_angle), -sin(step_angle), cos(step_angle));

#if CLOCKS_SPAN_THREE_PIXELS
    vec3 left = fetch_beside(-1), centre = fetch_beside(0), right = fetch_beside(1);
#endif
    vec3 sum = vec3(0.0);
    for (int i = 0; i < cycle; ++i) {
        int beside = int(floor((float(first_clock + i) + 0.5) / u_clocks_per_pixel)) - pixel.x;
#if CLOCKS_SPAN_THREE_PIXELS
        vec3 yiq = beside < 0 ? left : beside > 0 ? right : centre;
#else
        vec3 yiq = fetch_beside(beside);
#endif
        float voltage = yiq.x + dot(yiq.yz, carrier);
        sum += voltage * vec3(1.0, 2.0 * carrier);
        carrier = advance * carrier;
    }
    o_colour = shown(sum / float(cycle) * yiq_to_rgb);
}
