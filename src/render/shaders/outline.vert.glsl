out vec3 v_colour;

uniform float u_brightness;

void main() {
    // Drawn a little nearer, an edge is not hidden by its own faces.
    bool has_perspective = offset_to_clip[3].w == 0.0;
    vec3 offset = (a_position - eye.xyz) * (has_perspective ? 0.96 : 1.0);
    v_colour = a_colour * u_brightness;
    gl_Position = offset_to_clip * vec4(offset, 1.0) * vec4(1.0, -1.0, 1.0, 1.0);
}
