// Two triangles over the viewport, from no buffer, turning the picture the right way up.
out vec2 v_place;

void main() {
    vec2 corner = vec2(0x32 >> gl_VertexID & 1, 0x2c >> gl_VertexID & 1);
    v_place = vec2(corner.x, 1.0 - corner.y);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
