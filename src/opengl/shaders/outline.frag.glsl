in vec3 v_colour;
out vec4 o_colour;

void main() {
    o_colour = vec4(to_stored(ivec3(v_colour + 0.5) >> dropped_bits), 1.0);
}
