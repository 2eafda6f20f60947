/* The table of materials, compiled once for each SIMD instruction set.
 *
 * A function shade_NAME, in the headers included here, colours one vector of fragments. The macros
 * below wrap it in NAME_shader, the loop that the rasterizer calls. */
#include "fish.h"
#include "lit.h"
#include "room.h"
#include "terrain.h"
#include "water.h"

LANES_INLINE Vec3s shade_unlit(const Uniforms *uniforms, Fragment fragment)
{
    (void)uniforms;
    return COLOR;
}

LANES_INLINE void prepare_nothing(const Uniforms *uniforms, const Fragments *fragments)
{
    (void)uniforms;
    (void)fragments;
}

/* Defines the Shader `name` for something in the water, tinted with the daylight by `fraction`.
 * Creatures take less of the night's tint, and so stand out in it. */
#define DEFINE_DAYLIT(name, prepare, color, fraction)                              \
    LANES_INLINE Vec3s daylit_##color(const Uniforms *uniforms, Fragment fragment) \
    {                                                                              \
        return tint_by_daylight(uniforms, color(uniforms, fragment), fraction);    \
    }                                                                              \
    DEFINE_STAGED_SHADER(name, prepare(uniforms, fragments), daylit_##color)

/* Returns how far inside the cutaway a point is, from 0 at its surface to 1 in its core. */
LANES_INLINE Floats cutaway_depth(const Cutaway *cutaway, float start, Vec3s position)
{
    const Vec3s offset = vec3s_add(position, vec3s_of(vec3_scale(cutaway->centre, -1)));
    const Floats before = vec3s_dot(offset, vec3s_of(cutaway->to_eye));
    const Floats radius =
        cutaway->radius * (0.01f + floats_saturate(0.99f - cutaway->taper * before));
    const Floats aside_squared = (vec3s_dot(offset, offset) - before * before) / (radius * radius);
    return floats_smoothstep(1, 0.25f, aside_squared) *
           floats_smoothstep(start, start + 0.2f * cutaway->radius, before);
}

/* Defines the blended Shader `name`, which is `transparency` clear in the core of the cutaway.
 * `from` is the member of Cutaway at which it starts to fade. */
#define DEFINE_FADED(name, prepare, color, from, transparency)                                    \
    LANES_INLINE Translucent faded_##color(const Uniforms *uniforms, Fragment fragment)           \
    {                                                                                             \
        const Floats depth = cutaway_depth(&uniforms->cutaway, uniforms->cutaway.from, POSITION); \
        return (Translucent){color(uniforms, fragment), 1.0f - depth * (transparency)};           \
    }                                                                                             \
    DEFINE_BLENDED_SHADER(name, prepare(uniforms, fragments), faded_##color)

DEFINE_DAYLIT(eel_shader, prepare_nothing, shade_eel, uniforms->lanes ? 0.1f : 0.5f)
DEFINE_DAYLIT(prey_shader, prepare_nothing, shade_prey, 0.2f)
DEFINE_DAYLIT(other_lane_shader, prepare_nothing, shade_other_lane, 0.2f)
DEFINE_DAYLIT(fish_shader, prepare_nothing, shade_fish, 0.35f)
DEFINE_DAYLIT(prop_shader, prepare_nothing, shade_prop, 0.7f)
DEFINE_DAYLIT(crab_shader, prepare_nothing, shade_crab, 0.7f)
DEFINE_SHADER(unlit_shader, shade_unlit)
DEFINE_DAYLIT(plant_shader, prepare_nothing, shade_plant, 0.9f)
DEFINE_DAYLIT(terrain_shader, prepare_terrain, shade_terrain, 1)
DEFINE_DAYLIT(terrain_side_shader, prepare_nothing, shade_terrain_side, 1)
DEFINE_DAYLIT(backdrop_shader, prepare_nothing, shade_backdrop, 1)
DEFINE_DAYLIT(water_underside_shader, prepare_nothing, shade_water_underside, 1)
DEFINE_SHADER(tank_frame_shader, shade_tank_frame)
DEFINE_SHADER(furniture_shader, shade_furniture)
DEFINE_SHADER(lampshade_shader, shade_lampshade)
DEFINE_SHADER(table_shader, shade_table)
DEFINE_SHADER(wall_shader, shade_wall)
DEFINE_BLENDED_SHADER(alpha_shader, (void)0, shade_alpha)
DEFINE_BLENDED_SHADER(bubble_shader, (void)0, shade_bubble)
DEFINE_STAGED_SHADER(water_shader, prepare_water(uniforms, fragments), shade_water)
DEFINE_BLENDED_SHADER(glass_shader, (void)0, shade_glass)
DEFINE_FADED(faded_boulder_shader, prepare_terrain, daylit_shade_terrain, start, 0.85f)
DEFINE_FADED(faded_prop_shader, prepare_nothing, daylit_shade_prop, start, 0.85f)
DEFINE_FADED(faded_plant_shader, prepare_nothing, daylit_shade_plant, start, 0.85f)
DEFINE_FADED(faded_fish_shader, prepare_nothing, daylit_shade_fish, start, 0.75f)
DEFINE_FADED(faded_outline_shader, prepare_nothing, shade_unlit, start, uniforms->cutaway.eel_fade)
DEFINE_FADED(faded_eel_shader, prepare_nothing, daylit_shade_eel, eel_start,
             0.66f * uniforms->cutaway.eel_fade)

enum {
    P = 1 << ATTRIBUTE_POSITION,
    C = 1 << ATTRIBUTE_COLOR,
    N = 1 << ATTRIBUTE_NORMAL,
    T = 1 << ATTRIBUTE_TEXCOORD,
};

/* clang-format off */
const Materials KERNEL(materials) = {{
    [MATERIAL_EEL]             = {eel_shader,             .attributes = P|C|N|T, .importance = 255, .cull_back_faces = true},
    [MATERIAL_PREY]            = {prey_shader,            .attributes = P|C|N|T, .importance = 255},
    [MATERIAL_OTHER_LANE]      = {other_lane_shader,      .attributes = P|C|N|T, .importance = 128},
    [MATERIAL_FISH]            = {fish_shader,            .attributes = P|C|N|T, .importance = 96},
    [MATERIAL_CRAB]            = {crab_shader,            .attributes = P|C|N|T, .importance = 80},
    [MATERIAL_PROP]            = {prop_shader,            .attributes = P|C|N|T, .importance = 24},
    [MATERIAL_EMISSIVE]        = {unlit_shader,           .attributes = C,       .importance = 80},
    [MATERIAL_OUTLINE]         = {unlit_shader,           .attributes = C,       .importance = 64},
    [MATERIAL_TANK_FRAME]      = {tank_frame_shader,      .attributes = C|N,     .cull_back_faces = true},
    [MATERIAL_PLANT]           = {plant_shader,           .attributes = P|C,     .importance = 16},
    [MATERIAL_BOULDER]         = {terrain_shader,         .attributes = P|C|N|T, .cull_back_faces = true},
    [MATERIAL_TERRAIN]         = {terrain_shader,         .attributes = P|C|N|T},
    [MATERIAL_TERRAIN_SIDE]    = {terrain_side_shader,    .attributes = C|N|T,   .cull_back_faces = true},
    [MATERIAL_BACKDROP]        = {backdrop_shader,        .attributes = T},
    [MATERIAL_WATER_UNDERSIDE] = {water_underside_shader, .attributes = P|N},
    [MATERIAL_WALL_DECOR]      = {furniture_shader,       .attributes = P|C|N,   .cull_back_faces = true},
    [MATERIAL_FURNITURE]       = {furniture_shader,       .attributes = P|C|N,   .cull_back_faces = true},
    [MATERIAL_LAMPSHADE]       = {lampshade_shader,       .attributes = C|N},
    [MATERIAL_TABLE]           = {table_shader,           .attributes = P|C|N,   .cull_back_faces = true},
    [MATERIAL_WALL]            = {wall_shader,            .attributes = P|C|N,   .cull_back_faces = true},
    [MATERIAL_FADED_BOULDER]   = {faded_boulder_shader,   .attributes = P|C|N|T, .blended = true, .cull_back_faces = true},
    [MATERIAL_FADED_PROP]      = {faded_prop_shader,      .attributes = P|C|N|T, .blended = true, .importance = 24},
    [MATERIAL_FADED_PLANT]     = {faded_plant_shader,     .attributes = P|C,     .blended = true, .importance = 16},
    [MATERIAL_FADED_FISH]      = {faded_fish_shader,      .attributes = P|C|N|T, .blended = true, .importance = 96},
    [MATERIAL_FADED_OUTLINE]   = {faded_outline_shader,   .attributes = P|C,     .blended = true, .importance = 64},
    [MATERIAL_FADED_EEL]       = {faded_eel_shader,       .attributes = P|C|N|T, .blended = true, .importance = 255, .cull_back_faces = true},
    [MATERIAL_DEPTH_CUE]       = {alpha_shader,           .attributes = C|T,     .blended = true, .importance = 32},
    [MATERIAL_GIZMO]           = {alpha_shader,           .attributes = C|T,     .blended = true, .importance = 128},
    [MATERIAL_BUBBLE]          = {bubble_shader,          .attributes = T,       .blended = true},
    [MATERIAL_PARTICLE]        = {alpha_shader,           .attributes = C|T,     .blended = true, .importance = 64},
    [MATERIAL_TANK_RIM]        = {tank_frame_shader,      .attributes = C|N,     .cull_back_faces = true},
    [MATERIAL_WATER]           = {water_shader,           .attributes = P|N|T,   .blended = true},
    [MATERIAL_GLASS]           = {glass_shader,           .attributes = T,       .blended = true},
}};
/* clang-format on */
