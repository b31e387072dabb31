// src/view/gpu.rs puts the same lines ahead of this as it does for paint.frag.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
// macroquad's own shader has a low-precision uv, which smears repeating floors on phones.
varying highp vec2 uv;
varying highp vec4 color;

#ifdef PEEPHOLE
// macroquad's spare attribute holds the offset from the hole's centre, in radii, and its strength.
attribute vec4 normal;
varying highp vec3 hole;
#endif

void main() {
#ifdef PEEPHOLE
    hole = normal.xyz;
#endif
    gl_Position = Projection * Model * vec4(position, 1.0);
    color = vec4(color0.rgb * (color0.a / 255.0), color0.a) / 255.0;
    uv = texcoord;
}
