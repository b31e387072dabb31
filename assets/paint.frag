#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;

void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}
