/* draw/shader/terrain.h: the shaders of sand, gravel, moss and rock. It is part of
 * materials.kernel.c. */
#ifndef EELTANK_DRAW_SHADER_TERRAIN_H
#define EELTANK_DRAW_SHADER_TERRAIN_H
#include "common.h"

typedef struct {
    Vec3s color, normal;
} Ground;

LANES_INLINE Ground ground_mix(Ground under, Ground over, Floats fraction)
{
    return (Ground){vec3s_mix(under.color, over.color, fraction),
                    vec3s_mix(under.normal, over.normal, fraction)};
}

LANES_INLINE Vec3s bump_normal(Vec3s normal, Vec3s relief, float by)
{
    return vec3s(normal.x + relief.x * by, normal.y, normal.z + relief.z * by);
}

/* Texture splatting with height blending: gravel and moss take over first where their own height
 * maps are highest, so stones and tufts keep their outlines and do not fade. */
LANES_INLINE Ground blend_layers(const Uniforms *uniforms, Ground bare, Vec3s at, Floats cover,
                                 Floats patches)
{
    const Textures *textures = &uniforms->textures;
    const float grain = uniforms->toon ? 0 : uniforms->texture_detail;
    const Floats rise = cover + 0.3f * (patches - 0.5f);
    const Vec3s grit = texture_bump(&textures->clouds, at.x * 0.23f, at.z * 0.23f);
    const Floats ripple = floats_fast_sine(at.x * 0.25f + at.z * 0.55f + patches * 2.2f);
    Ground ground = {vec3s_scale(bare.color, 1.0f + 0.14f * grain * (grit.y - 0.5f)), bare.normal};
    ground.normal.z += 0.1f * uniforms->quality * ripple;
    ground.normal.x -= 0.05f * uniforms->quality * ripple;

    const Floats gravelly = floats_ramp(0.4f, 0.16f, rise);
    if (lanes_bits(floats_less(floats_of(0), gravelly))) {
        const Vec3s stone = texture_bump(&textures->pebbles, at.x * 0.085f, at.z * 0.085f);
        const Floats tone = texture_sample(&textures->pebble_tones, at.x * 0.085f, at.z * 0.085f);
        const Vec3s color = vec3s_mix(rgb(0.62f, 0.5f, 0.42f), rgb(1.1f, 0.96f, 0.76f), tone);
        /* The slope reverses abruptly between two stones, which would sparkle. It fades out there.
         */
        const Floats raised = floats_ramp(0, 0.7f, stone.y);
        const Ground gravel = {
            vec3s_scale(color, 0.58f + 0.49f * raised),
            bump_normal(bare.normal, vec3s_scale(stone, raised), 2.6f * uniforms->texture_detail)};
        /* This is 0 wherever `gravelly` is, or a lane would depend on whether its neighbours took
         * this branch. */
        const Floats fraction =
            floats_ramp(-0.01f, 0.2f, gravelly * 1.15f + 0.8f * stone.y * (1.1f - tone) - 0.9f);
        ground = ground_mix(ground, gravel, fraction * uniforms->quality);
    }
    const Floats mossy = floats_ramp(0, uniforms->toon ? 0.01f : 0.12f,
                                     rise + 0.25f * grain * (grit.y - 0.5f) - 0.7f);
    if (lanes_bits(floats_less(floats_of(0), mossy))) {
        const Ground moss = {
            vec3s_scale(rgb(0.33f, 0.62f, 0.2f), 1.0f + 0.7f * grain * (grit.y - 0.5f)),
            bump_normal(bare.normal, grit, 2.5f * grain)};
        ground = ground_mix(ground, moss, mossy * uniforms->quality);
    }
    ground.normal = vec3s_normalize(ground.normal);
    return ground;
}

/* Triplanar mapping without blending: each face is textured along the axis nearest to its normal,
 * and the seams pass for cracks. Algae cover whatever faces up. */
LANES_INLINE Ground triplanar_rock(const Uniforms *uniforms, Vec3s at, Vec3s normal)
{
    const Textures *textures = &uniforms->textures;
    const Floats across =
        floats_select(floats_less(floats_abs(normal.z), floats_abs(normal.x)), at.z, at.x);
    const Floats u = floats_select(floats_less(floats_of(0.7f), normal.y), at.x, across);
    const Floats v = floats_select(floats_less(floats_of(0.7f), normal.y), at.z, -1.5f * at.y);
    const Vec3s lumps = texture_bump(&textures->clouds, u * 0.03f, v * 0.03f);
    Ground rock = {vec3s_scale(vec3s_of(uniforms->rock), 0.65f + 0.6f * lumps.y), normal};
    if (uniforms->high_quality && !uniforms->toon) {
        const Vec3s slabs =
            texture_bump(&textures->pebbles, u * 0.013f + 0.03f * lumps.y, v * 0.011f);
        const Vec3s grit = texture_bump(&textures->clouds, u * 0.13f, v * 0.13f);
        rock.color = vec3s_scale(rock.color, (0.55f + 0.5f * floats_ramp(0, 0.4f, slabs.y)) *
                                                 (0.85f + 0.3f * grit.y));
        rock.normal =
            vec3s_normalize(bump_normal(bump_normal(bump_normal(normal, slabs, 3), lumps, 4), grit,
                                        2.2f * uniforms->texture_detail));
    }
    const Floats patches = texture_sample(&textures->clouds, at.z * 0.011f, at.x * 0.011f);
    const Vec3s crust = vec3s_mix(rgb(0.3f, 0.6f, 0.28f), rgb(0.74f, 0.4f, 0.66f),
                                  floats_ramp(0.46f, 0.56f, patches));
    const Floats crusted =
        floats_ramp(1.1f, 1.3f, rock.normal.y + 0.5f * lumps.y + floats_abs(patches - 0.51f));
    rock.color = vec3s_mix(rock.color, vec3s_scale(crust, 0.7f + 0.6f * lumps.y),
                           0.8f * toon_bands(uniforms, crusted, 1));
    /* At low quality rock is only a dark background for fish and coral. */
    rock.color = vec3s_multiply(
        rock.color, vec3s_of(vec3_mix(vec3(0.5f, 0.56f, 0.82f), vec3(1, 1, 1), uniforms->quality)));
    return rock;
}

/* The temporaries that prepare_terrain() fills. */
enum { TERRAIN_PATCHES, TERRAIN_CAUSTICS, TERRAIN_OPEN };

LANES_INLINE Floats rock_fraction(Fragment fragment)
{
    return floats_ramp(0.25f, 0.6f, TEXCOORD.y);
}

/* Returns the colour and the normal of the ground, whose vertex normal is already of unit length.
 * Layers that are wholly hidden are skipped. */
LANES_INLINE Ground ground_at(const Uniforms *uniforms, Fragment fragment, bool layered)
{
    const Ground bare = {COLOR, fragment_attribute(fragment, ATTRIBUTE_NORMAL)};
    const Floats rock = rock_fraction(fragment);
    const Ints sandy = floats_less(rock, floats_of(1));
    Ground ground = bare;
    if (layered && lanes_bits(sandy))
        ground = blend_layers(uniforms, bare, POSITION, TEXCOORD.x,
                              fragment_temporary(fragment, TERRAIN_PATCHES));
    if (!lanes_bits(floats_less(floats_of(0), rock)))
        return ground;
    /* A lane of pure rock must not depend on whether its neighbours needed the layers. */
    ground = (Ground){vec3s_select(sandy, ground.color, bare.color),
                      vec3s_select(sandy, ground.normal, bare.normal)};
    return ground_mix(ground, triplanar_rock(uniforms, POSITION, bare.normal), rock);
}

/* Does the texture lookups of shade_terrain(), and replaces the colour and the normal with the
 * ground's. */
static void prepare_terrain(const Uniforms *restrict uniforms, Fragments *restrict fragments)
{
    const bool layered = uniforms->high_quality && !uniforms->few_colors;
    for (Fragment fragment = {fragments, 0}; fragment_exists(fragment); fragment.first += LANES) {
        fragment_set_attribute(fragment, ATTRIBUTE_NORMAL, NORMAL);
        if (layered)
            fragment_set_temporary(fragment, TERRAIN_PATCHES,
                                   texture_sample(&uniforms->textures.clouds, POSITION.x * 0.013f,
                                                  POSITION.z * 0.013f));
    }
    for (Fragment fragment = {fragments, 0}; fragment_exists(fragment); fragment.first += LANES) {
        const Ground ground = ground_at(uniforms, fragment, layered);
        fragment_set_attribute(fragment, ATTRIBUTE_COLOR, ground.color);
        fragment_set_attribute(fragment, ATTRIBUTE_NORMAL, ground.normal);
    }
    for (Fragment fragment = {fragments, 0}; fragment_exists(fragment); fragment.first += LANES)
        fragment_set_temporary(
            fragment, TERRAIN_CAUSTICS,
            caustics_on(uniforms, POSITION, fragment_attribute(fragment, ATTRIBUTE_NORMAL).y));
    for (Fragment fragment = {fragments, 0}; fragment_exists(fragment); fragment.first += LANES) {
        const Vec3s at = POSITION;
        fragment_set_temporary(
            fragment, TERRAIN_OPEN,
            shadow_visibility(uniforms, vec3s(at.x, at.y + 1.2f * rock_fraction(fragment), at.z),
                              0.1f));
    }
}

LANES_INLINE Vec3s shade_terrain(const Uniforms *uniforms, Fragment fragment)
{
    const Vec3s at = POSITION;
    const Ground ground = {COLOR, fragment_attribute(fragment, ATTRIBUTE_NORMAL)};
    const Floats rock = rock_fraction(fragment);

    /* The light is taken as coming a little from the left, or gentle slopes would not show. */
    const Vec3s to_sun = vec3s_mix(rgb(-0.55f, 0.78f, 0.3f), rgb(-0.3f, 0.78f, 0.55f), rock);
    const Floats slope = floats_saturate(vec3s_dot(ground.normal, to_sun));
    const Floats sun =
        toon_bands(uniforms, 0.8f * slope * slope, 5) + 0.12f * rock * (1.0f - slope) +
        fragment_temporary(fragment, TERRAIN_CAUSTICS) * mix(0.2f, 0.5f, uniforms->brightness);
    const Floats open = fragment_temporary(fragment, TERRAIN_OPEN);
    /* Grey is the only dark colour of which 256 have many shades. */
    if (uniforms->few_colors && uniforms->lanes)
        return vec3s_scale(rgb(0.17f, 0.17f, 0.17f), 0.62f + 0.6f * sun);
    if (uniforms->few_colors)
        return vec3s_scale(vec3s_mix(rgb(0.6f, 0.59f, 0.425f), rgb(0.4f, 0.4f, 0.42f), rock),
                           (0.42f + 0.58f * open) * (0.62f + 0.6f * sun));

    const Floats facing = floats_saturate(vec3s_dot(ground.normal, vec3s_of(uniforms->to_eye)));
    /* In a small picture of a game, blue light and deep fog would leave the sand grey. */
    const Floats warmth = (1.0f - rock) * (1 - uniforms->brightness);
    const Vec3s sky =
        vec3s_add_scaled(rgb(0.11f, 0.16f, 0.28f), vec3(0.16f, 0.06f, -0.05f), warmth);
    const Vec3s ambient = vec3s_add_scaled(sky, vec3(0.1f, 0.1f, 0.1f), facing);
    const Vec3s light =
        vec3s_add_scaled(ambient, vec3(0.88f, 0.86f, 0.76f),
                         sun * (0.14f + 0.86f * open) * mix(0.9f, 1.2f, uniforms->brightness));
    return apply_fog(uniforms, darken_floor(uniforms, vec3s_multiply(ground.color, light)), at,
                     0.9f - 0.08f * rock - 0.22f * warmth);
}

LANES_INLINE Vec3s shade_terrain_side(const Uniforms *uniforms, Fragment fragment)
{
    const Vec3s texcoord = TEXCOORD;
    const Floats facing = floats_abs(vec3s_dot(NORMAL, vec3s_of(uniforms->to_eye)));
    Floats light = (0.2f + 0.22f * facing) * (1.0f - 0.45f * floats_ramp(0, 3, texcoord.y));
    if (uniforms->high_quality) {
        /* Fine sand lies on a bed of gravel. */
        const Floats stone =
            texture_sample(&uniforms->textures.pebbles, texcoord.x * 0.1f, texcoord.y * 0.1f);
        const Floats tone =
            texture_sample(&uniforms->textures.pebble_tones, texcoord.x * 0.1f, texcoord.y * 0.1f);
        const Floats bed =
            floats_ramp(0.5f, 1.1f, texcoord.y + 0.6f * tone - 0.3f) * uniforms->texture_detail;
        light *= (1 + 0.35f * uniforms->quality) *
                 floats_mix(floats_of(1),
                            0.35f + floats_ramp(0, 0.6f, stone) * (0.4f + 0.7f * tone), bed);
    }
    return vec3s_scale(vec3s_multiply(COLOR, rgb(1, 0.92f, 0.9f)), light);
}
#endif
