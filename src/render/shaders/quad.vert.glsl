// The interface. Positions arrive in -1..1, top row first.
out vec2 v_uv;
out vec4 v_colour_and_fog;

void main() {
    v_uv = a_uv;
    v_colour_and_fog = vec4(a_colour, 0.0);
    gl_Position = vec4(a_position, 1.0);
}
