// What a whole pass shares. PassConstants in render/pass.hpp has the same layout.
layout(std140) uniform Scene {
    mat4 offset_to_clip;
    vec4 eye;
    vec4 fog_colour;        // 0..255
    vec4 sky_colour;
    vec4 light_places[16];  // offset from the eye, and 1 / range
    vec4 light_colours[16];
    vec4 mirror_corner;     // where z is 1, texels run left and down from this pixel; w is Coverage
    vec2 picture_size;      // pixels
    vec2 fog_line;          // fog is x / depth + y
    float dissolving_fog;   // surfaces thin out from this much fog onwards
    float warp;             // 0 turns tessellation off
    int light_count;
    int dither;             // these three are 0 or 1
    int snap;
    int affine;
    int dropped_bits;       // 3 for 15-bit colour, 0 for 24-bit
    int paint_only;         // 1 shows paint as it faces the first light
};
