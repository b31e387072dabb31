// src/view/gpu.rs puts the version, and the name of a brush, ahead of this. Alpha is premultiplied.
// Lower precisions would cost a software renderer a conversion for every value.
varying highp vec2 uv;
varying highp vec4 color;
uniform highp sampler2D Texture;
#ifdef PEEPHOLE
varying highp vec3 hole;
#endif

void main() {
#if defined(LIGHT) || defined(FLAT)
    gl_FragColor = color;
#elif defined(PLAIN)
    // uv is how far this is from a line's middle, and how far its edge is, in widths of its fade.
    gl_FragColor = color * clamp(uv.y - abs(uv.x), 0.0, 1.0);
#elif defined(SOLID)
    gl_FragColor = texture2D(Texture, uv);
#elif defined(STENCIL)
    gl_FragColor = color * texture2D(Texture, uv).a;
#else
    gl_FragColor = color * texture2D(Texture, uv);
#endif
#ifdef PEEPHOLE
    gl_FragColor *= 1.0 - 0.9 * hole.z * (1.0 - smoothstep(0.55, 1.0, length(hole.xy)));
#endif
}
