out vec3 v_colour;

void main() {
    v_colour = a_colour;
    gl_Position = offset_to_clip * vec4(a_position, 1.0) * vec4(1.0, -1.0, 1.0, 1.0);
}
