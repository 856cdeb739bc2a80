// Scales the picture to the window, the right way up. TUBE adds the look of the glass.
in vec2 v_place;
out vec4 o_colour;

uniform sampler2D u_picture;  // filtered
uniform vec2 u_picture_size;
uniform vec2 u_scale;  // window pixels to one picture pixel
uniform vec3 u_tube;   // scanlines, mask and curvature, as in TubePlan

// The mean of the picture over one window pixel. Every picture pixel then gets the same area at
// any scale, so that the dither does not beat against the window's pixels.
vec3 area_mean(vec2 pixel) {
    vec2 seam = floor(pixel + 0.5);
    vec2 place = seam + clamp((pixel - seam) * max(u_scale, 1.0), -0.5, 0.5);
    return textureLod(u_picture, place / u_picture_size, 0.0).rgb;
}

void main() {
    vec2 place = vec2(v_place.x, 1.0 - v_place.y);
#ifdef TUBE
    vec2 centred = place * 2.0 - 1.0;
    centred *= 1.0 + u_tube.z * centred.yx * centred.yx;
    vec2 pixel = (centred * 0.5 + 0.5) * u_picture_size;
    vec2 inside = clamp(min(pixel, u_picture_size - pixel) * u_scale + 0.5, 0.0, 1.0);

    // Gains in linear light, each with a mean of 1. A cosine has no harmonics to alias.
    float lines = 1.0 - u_tube.x * cos(6.28318530718 * (pixel.y + 0.25 / u_scale.y));
    vec3 stripe = vec3(equal(ivec3(int(gl_FragCoord.x) % 3), ivec3(0, 1, 2)));
    vec3 gain = mix(vec3(1.0), stripe * 3.0, u_tube.y) * (lines * inside.x * inside.y);
    o_colour = vec4(area_mean(pixel) * pow(gain, vec3(1.0 / 2.2)), 1.0);
#else
    o_colour = vec4(area_mean(place * u_picture_size), 1.0);
#endif
}
