layout(triangles, equal_spacing, ccw) in;

in Point patch_corner[];
out vec4 t_clip;
out vec2 t_uv;
out vec3 t_colour;

#define CORNER(i, field) (patch_corner[i].field * gl_TessCoord[i])
#define BLEND(field) (CORNER(0, field) + CORNER(1, field) + CORNER(2, field))

void main() {
    precise vec3 offset = BLEND(offset);
    t_clip = project(offset);
    t_uv = BLEND(uv);
    t_colour = add_moving_lights(BLEND(colour), BLEND(paint), BLEND(normal), offset);
}
