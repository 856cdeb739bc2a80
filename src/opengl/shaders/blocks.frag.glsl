// Keep this a bare copy: see Tube::show_blocks.
in vec2 v_place;
out vec4 o_colour;

uniform sampler2D u_picture;

void main() {
    o_colour = texture(u_picture, v_place);
}
