// Geometry that is wholly in front of the eye and too far off to need subdividing.
out vec2 v_uv;
flat out vec4 v_uv_bounds;
out vec4 v_colour_and_fog;

void main() {
    precise vec3 offset = a_position - eye.xyz;
    vec4 clip = project(offset);
    v_uv = a_uv + u_scroll;
    v_uv_bounds = inset_bounds(a_uv_bounds.xy + u_scroll, a_uv_bounds.zw + u_scroll);
    v_colour_and_fog = vec4(add_moving_lights(a_colour, a_paint, a_normal, offset), fog_at(clip));
    gl_Position = place_on_screen(clip);
}
