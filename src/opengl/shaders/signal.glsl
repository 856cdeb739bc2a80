// What the passes between the console and the tube share. All work on gamma-encoded values.
out vec4 o_colour;

uniform highp sampler2D u_picture;
uniform vec2 u_levels;  // the stored maximum, and what one step is worth in 8 bits

// GLSL takes matrices by columns, so these read as rows when multiplied from the left.
const mat3 rgb_to_yiq = mat3(0.299, 0.587, 0.114, 0.5959, -0.2746, -0.3213, 0.2115, -0.5227, 0.3112);
const mat3 yiq_to_rgb = mat3(1.0, 0.9561, 0.6208, 1.0, -0.2721, -0.6472, 1.0, -1.1067, 1.7044);

vec3 fetch_beside(int pixels) {
    ivec2 place = ivec2(gl_FragCoord.xy);
    place.x = clamp(place.x + pixels, 0, textureSize(u_picture, 0).x - 1);
    return texelFetch(u_picture, place, 0).rgb;
}

#ifdef BRIGHTEN
uniform float u_gamma;

// The television's own knob. Black and white stay as they are.
vec4 shown(vec3 colour) {
    return vec4(pow(clamp(colour, 0.0, 1.0), vec3(u_gamma)), 1.0);
}
#else
vec4 shown(vec3 colour) {
    return vec4(colour, 1.0);
}
#endif

// The console's output. Rounding down settles what blending left between two levels.
vec3 video_beside(int pixels) {
    return floor(floor(fetch_beside(pixels) * u_levels.x + 0.25) * u_levels.y) / 255.0;
}
