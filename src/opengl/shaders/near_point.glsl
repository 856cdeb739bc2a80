// A vertex on its way to be subdivided.
struct Point {
    vec3 offset;  // from the eye
    vec2 uv;
    vec3 colour;
    vec3 paint;
    vec3 normal;
};
