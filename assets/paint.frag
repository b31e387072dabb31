#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;

void main() {
    lowp vec4 texel = texture2D(Texture, uv);
    // Sprites come with alpha premultiplied. Glyphs are white and do not; this makes them so.
    gl_FragColor = color * min(texel, texel.aaaa);
}
