/* draw/shader/water.h: the shaders of water, with refraction, and of bubbles and glass. It is part
 * of materials.kernel.c. */
#ifndef EELTANK_DRAW_SHADER_WATER_H
#define EELTANK_DRAW_SHADER_WATER_H
#include "common.h"

LANES_INLINE Vec3s shade_backdrop(const Uniforms *uniforms, Fragment fragment)
{
    const Floats height = TEXCOORD.y;
    Floats band_height = height;
    if (uniforms->toon) {
        const Floats ripple = 0.06f * floats_fast_sine(TEXCOORD.x * 0.11f);
        band_height = toon_bands(uniforms, height * 0.2f + ripple, 1) * 5.0f;
    }
    const Vec3s color = vec3s_scale(water_color(uniforms, band_height), TEXCOORD.z);
    if (uniforms->quality == 0)
        return color;
    return vec3s_add_scaled(color, vec3(0.1f, 0.19f, 0.17f),
                            light_shafts_at(uniforms, TEXCOORD.x, height) * uniforms->quality);
}

LANES_INLINE Floats glitter_at(const Uniforms *uniforms, Vec3s at)
{
    const Floats net = caustics_at(uniforms, vec3s(at.x * 0.55f, at.y, at.z * 0.9f));
    return net * net;
}

/* Seen from below at a slant, the surface mirrors the water (total internal reflection). */
LANES_INLINE Vec3s shade_water_underside(const Uniforms *uniforms, Fragment fragment)
{
    const Vec3s at = POSITION;
    const Floats lean = vec3s_dot(NORMAL, rgb(uniforms->to_eye.x, 0, uniforms->to_eye.z));
    const Floats bright = toon_bands(uniforms, floats_saturate(0.14f + 1.3f * lean), 5) +
                          0.45f * glitter_at(uniforms, at);
    return vec3s_mix(water_color(uniforms, floats_of(uniforms->surface)), rgb(0.6f, 0.92f, 1),
                     bright * mix(0.3f, 0.8f, uniforms->quality));
}

/* The temporaries that prepare_water() fills. The first two are a place in the main pass, in
 * pixels. */
enum { WATER_X, WATER_Y, WATER_SHEEN };

/* Returns a pixel's channels without shifting them down, so red is 65536 times too large. */
LANES_INLINE Vec3s unshifted_channels(Ints pixel)
{
    return vec3s(floats_from_ints(pixel & 0xff0000), floats_from_ints(pixel & 0xff00),
                 floats_from_ints(pixel & 0xff));
}

/* Takes a bilinear sample of the main pass. */
LANES_INLINE Vec3s sample_refraction(const Framebuffer *picture, Floats x, Floats y)
{
    const Ints first = floats_floor(y) * picture->width + floats_floor(x);
    const Floats across = x - floats_from_ints(floats_floor(x));
    Vec3s rows[2];
    UNROLLED
    for (int i = 0; i < 2; i++) {
        Ints left;
        Ints right;
        ints_gather_pairs(picture->pixels + i * picture->width, first, &left, &right);
        rows[i] = vec3s_mix(unshifted_channels(left), unshifted_channels(right), across);
    }
    return vec3s_multiply(vec3s_mix(rows[0], rows[1], y - floats_from_ints(floats_floor(y))),
                          rgb(1.0f / 0xff0000, 1.0f / 0xff00, 1.0f / 0xff));
}

/* Screen-space refraction: each wave's normal shifts what is seen through it. The shift dies away
 * at the shore, where it would bring in things that are not under water. Texcoord.z weakens it. */
LANES_INLINE void refract(const Uniforms *uniforms, Fragment fragment, Vec3s normal)
{
    const Vec3s at = POSITION;
    const Floats bend = 2.4f * floats_ramp(0.1f, 3, TEXCOORD.x) * (1.0f - TEXCOORD.z);
    const Vec3s point = vec3s(at.x + normal.x * bend, at.y, at.z + normal.z * bend * 1.6f);
    const Mat4 *to_clip = &uniforms->to_clip;
    const float width = (float)uniforms->refraction_source.width;
    const float height = (float)uniforms->refraction_source.height;
    const Floats scale = 0.5f / vec3s_apply_row(&to_clip->w, point);
    const Floats x = (0.5f + vec3s_apply_row(&to_clip->x, point) * scale) * width - 0.5f;
    const Floats y = (0.5f - vec3s_apply_row(&to_clip->y, point) * scale) * height - 0.5f;
    fragment_set_temporary(fragment, WATER_X,
                           floats_min(floats_max(x, floats_of(0)), floats_of(width - 1.01f)));
    fragment_set_temporary(fragment, WATER_Y,
                           floats_min(floats_max(y, floats_of(0)), floats_of(height - 1.01f)));
}

static void prepare_water(const Uniforms *restrict uniforms, Fragments *restrict fragments)
{
    for (Fragment fragment = {fragments, 0}; fragment_exists(fragment); fragment.first += LANES) {
        const Vec3s normal = NORMAL;
        const Floats away = -uniforms->to_eye.x * normal.x - uniforms->to_eye.z * normal.z;
        refract(uniforms, fragment, normal);
        fragment_set_temporary(fragment, WATER_SHEEN,
                               toon_bands(uniforms, floats_saturate(0.25f + 5.0f * away), 2));
    }
    for (Fragment fragment = {fragments, 0}; fragment_exists(fragment); fragment.first += LANES) {
        const Floats sheen = fragment_temporary(fragment, WATER_SHEEN);
        if (lanes_bits(floats_less(floats_of(0), sheen)))
            fragment_set_temporary(fragment, WATER_SHEEN,
                                   sheen * (0.13f + 0.4f * glitter_at(uniforms, POSITION)));
    }
}

/* Foam is drawn along the shore, whose distance is texcoord.x, unless texcoord.y takes it away. */
LANES_INLINE Vec3s shade_water(const Uniforms *uniforms, Fragment fragment)
{
    const Vec3s at = POSITION;
    const Floats shore = TEXCOORD.x;
    const Vec3s color = vec3s_mix(sample_refraction(&uniforms->refraction_source,
                                                    fragment_temporary(fragment, WATER_X),
                                                    fragment_temporary(fragment, WATER_Y)),
                                  tint_by_daylight(uniforms, rgb(0.5f, 0.84f, 1), 1),
                                  0.03f + fragment_temporary(fragment, WATER_SHEEN));
    /* Even the thickest froth ends before this. */
    if (!lanes_bits(floats_less(shore, floats_of(1.1f))))
        return color;
    const Floats froth =
        texture_sample(&uniforms->textures.clouds, at.x * 0.11f + 2 * uniforms->drift,
                       at.z * 0.11f - 3 * uniforms->drift);
    const Floats foam =
        floats_smoothstep(0, uniforms->toon ? 0.05f : 0.55f, 1.3f * froth - 0.1f - shore * 1.1f);
    return vec3s_mix(color, tint_by_daylight(uniforms, rgb(0.88f, 0.97f, 1), 1),
                     0.6f * foam * (1.0f - TEXCOORD.y));
}

LANES_INLINE Translucent shade_bubble(const Uniforms *uniforms, Fragment fragment)
{
    (void)uniforms;
    const Vec3s disc = TEXCOORD;
    const Floats radius = floats_sqrt(disc.x * disc.x + disc.y * disc.y);
    const Floats off_highlight =
        (disc.x + 0.3f) * (disc.x + 0.3f) + (disc.y - 0.35f) * (disc.y - 0.35f);
    const Floats skin = 0.08f + 0.55f * floats_smoothstep(0.4f, 0.85f, radius) +
                        0.8f * floats_ramp(0.1f, 0.02f, off_highlight);
    return (Translucent){rgb(0.82f, 0.96f, 1),
                         floats_saturate(skin) * floats_ramp(1, 0.8f, radius) * disc.z};
}

/* The glass also carries the nearer light shafts, which thus pass in front of plants and fish. */
LANES_INLINE Translucent shade_glass(const Uniforms *uniforms, Fragment fragment)
{
    const Floats along = TEXCOORD.x;
    const Floats height = TEXCOORD.y;
    const Floats slant = (along - 0.55f * height) * (1 / uniforms->tank_size.x);
    const Floats glint = floats_smoothstep(0.06f, 0.045f, floats_abs(slant + 0.03f)) +
                         floats_smoothstep(0.014f, 0.008f, floats_abs(slant - 0.06f));
    const Floats shafts = light_shafts_at(uniforms, along + 17.0f, height) *
                          floats_ramp(uniforms->surface, uniforms->surface - 0.5f, height);
    const Floats high = floats_ramp(0, uniforms->tank_size.y, height);
    return (Translucent){tint_by_daylight(uniforms, rgb(0.6f, 0.88f, 1), 1),
                         (0.02f + 0.15f * glint * high + 0.13f * shafts) * uniforms->quality};
}

LANES_INLINE Translucent shade_alpha(const Uniforms *uniforms, Fragment fragment)
{
    (void)uniforms;
    return (Translucent){COLOR, TEXCOORD.x};
}
#endif
