out Point corner;

void main() {
    precise vec3 offset = a_position - eye.xyz;
    corner = Point(offset, a_uv + u_scroll, a_colour, a_paint, a_normal);
}
