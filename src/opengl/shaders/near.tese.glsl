layout(triangles, equal_spacing, ccw) in;

in Point patch_corner[];
out vec4 t_clip;
out vec2 t_uv;
out vec3 t_colour;

#define BLEND(field) \
    (patch_corner[0].field * gl_TessCoord.x + patch_corner[1].field * gl_TessCoord.y + \
     patch_corner[2].field * gl_TessCoord.z)

void main() {
    precise vec3 offset = BLEND(offset);
    t_clip = project(offset);
    t_uv = BLEND(uv);
    t_colour = add_moving_lights(BLEND(colour), BLEND(paint), BLEND(normal), offset);
}
