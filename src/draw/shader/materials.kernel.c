/* A material for each MaterialId. */
#include "fish.h"
#include "lit.h"
#include "room.h"
#include "terrain.h"
#include "water.h"

LANES_INLINE Vec3s ink(const Uniforms *look, Fragment fragment)
{
    (void)look;
    return COLOR;
}

/* A shader for what is in the water. Creatures take less of the night, and so stand out in it. */
#define DEFINE_DAYLIT(color, share)                                            \
    LANES_INLINE Vec3s daylit_##color(const Uniforms *look, Fragment fragment) \
    {                                                                          \
        return by_daylight(look, color(look, fragment), share);                \
    }                                                                          \
    DEFINE_SHADER(shade_##color, daylit_##color)

DEFINE_DAYLIT(eel, 0.5f)
DEFINE_DAYLIT(prey, 0.2f)
DEFINE_DAYLIT(bystander, 0.35f)
DEFINE_DAYLIT(solid, 0.7f)
DEFINE_SHADER(shade_ink, ink)
DEFINE_DAYLIT(plant, 0.9f)
DEFINE_DAYLIT(sand, 1)
DEFINE_DAYLIT(sand_cut, 1)
DEFINE_DAYLIT(backdrop, 1)
DEFINE_DAYLIT(ceiling, 1)
DEFINE_SHADER(shade_frame, frame)
DEFINE_SHADER(shade_furniture, furniture)
DEFINE_SHADER(shade_lamplight, lamplight)
DEFINE_SHADER(shade_table, table)
DEFINE_SHADER(shade_wall, wall)
DEFINE_SHADER(shade_veil, veil)
DEFINE_SHADER(shade_bubble, bubble)
DEFINE_SHADER(shade_water, water)
DEFINE_SHADER(shade_glass, glass)

enum {
    P = 1 << ATTRIBUTE_POSITION,
    C = 1 << ATTRIBUTE_COLOR,
    N = 1 << ATTRIBUTE_NORMAL,
    T = 1 << ATTRIBUTE_TEXCOORD,
};

/* clang-format off */
const Materials KERNEL(materials) = {{
    [MATERIAL_EEL]       = {shade_eel,       .attributes = P|C|N|T, .importance = 255, .cull_back_faces = true},
    [MATERIAL_OWN_HEAD]    = {shade_eel,       .attributes = P|C|N|T, .importance = 255, .cull_back_faces = true},
    [MATERIAL_PREY]      = {shade_prey,      .attributes = P|C|N|T, .importance = 255},
    [MATERIAL_FISH]      = {shade_bystander, .attributes = P|C|N|T, .importance = 96},
    [MATERIAL_CRAB]      = {shade_solid,     .attributes = P|C|N|T, .importance = 80},
    [MATERIAL_PROP]      = {shade_solid,     .attributes = P|C|N|T, .importance = 24},
    [MATERIAL_EMISSIVE]      = {shade_ink,       .attributes = C,       .importance = 80},
    [MATERIAL_OUTLINE]   = {shade_ink,       .attributes = C,       .importance = 64},
    [MATERIAL_TANK_FRAME]     = {shade_frame,     .attributes = C|N,     .cull_back_faces = true},
    [MATERIAL_PLANT]     = {shade_plant,     .attributes = P|C,     .importance = 16},
    [MATERIAL_BOULDER]   = {shade_sand,      .attributes = P|C|N|T, .cull_back_faces = true},
    [MATERIAL_TERRAIN]      = {shade_sand,      .attributes = P|C|N|T},
    [MATERIAL_TERRAIN_SIDE]  = {shade_sand_cut,  .attributes = C|N|T,   .cull_back_faces = true},
    [MATERIAL_BACKDROP]  = {shade_backdrop,  .attributes = P|C|T},
    [MATERIAL_WATER_UNDERSIDE]   = {shade_ceiling,   .attributes = P|N},
    [MATERIAL_WALL_DECOR]   = {shade_furniture, .attributes = P|C|N,   .cull_back_faces = true},
    [MATERIAL_FURNITURE] = {shade_furniture, .attributes = P|C|N,   .cull_back_faces = true},
    [MATERIAL_LAMPSHADE] = {shade_lamplight, .attributes = C|N},
    [MATERIAL_TABLE]     = {shade_table,     .attributes = P|C|N,   .cull_back_faces = true},
    [MATERIAL_WALL]      = {shade_wall,      .attributes = P|C|N,   .cull_back_faces = true},
    [MATERIAL_DEPTH_CUE]       = {shade_veil,      .attributes = C|T,     .blended = true, .importance = 32},
    [MATERIAL_GIZMO]     = {shade_veil,      .attributes = C|T,     .blended = true, .importance = 128},
    [MATERIAL_BUBBLE]    = {shade_bubble,    .attributes = T,       .blended = true},
    [MATERIAL_PARTICLE]     = {shade_veil,      .attributes = C|T,     .blended = true, .importance = 64},
    [MATERIAL_TANK_RIM]       = {shade_frame,     .attributes = C|N,     .cull_back_faces = true},
    [MATERIAL_WATER]     = {shade_water,     .attributes = P|N|T,   .blended = true},
    [MATERIAL_GLASS]     = {shade_glass,     .attributes = P|T,     .blended = true},
}};
/* clang-format on */
