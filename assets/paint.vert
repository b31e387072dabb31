#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
// macroquad's own shader has a low-precision uv, which smears repeating floors on phones.
varying highp vec2 uv;
varying highp vec4 color;

void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    color = vec4(color0.rgb * (color0.a / 255.0), color0.a) / 255.0;
    uv = texcoord;
}
