/* A material for each Surface. */
#include "fish.h"
#include "terrain.h"
#include "lit.h"
#include "room.h"
#include "water.h"

LANES_INLINE Vec3s ink(const Look *look, Fragment fragment)
{
    (void)look;
    return COLOR;
}

/* A shader for what is in the water. Creatures take less of the night, and so stand out in it. */
#define DEFINE_DAYLIT(color, share)                                        \
    LANES_INLINE Vec3s daylit_##color(const Look *look, Fragment fragment) \
    {                                                                      \
        return by_daylight(look, color(look, fragment), share);            \
    }                                                                      \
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
    T = 1 << ATTRIBUTE_TEXTURE,
};

/* clang-format off */
const Materials KERNEL(materials) = {{
    [SURFACE_EEL]       = {shade_eel,       .attributes = P|C|N|T, .importance = 255, .front_only = true},
    [SURFACE_BEACON]    = {shade_eel,       .attributes = P|C|N|T, .importance = 255, .front_only = true},
    [SURFACE_PREY]      = {shade_prey,      .attributes = P|C|N|T, .importance = 255},
    [SURFACE_FISH]      = {shade_bystander, .attributes = P|C|N|T, .importance = 96},
    [SURFACE_CRAB]      = {shade_solid,     .attributes = P|C|N|T, .importance = 80},
    [SURFACE_PROP]      = {shade_solid,     .attributes = P|C|N|T, .importance = 24},
    [SURFACE_GLOW]      = {shade_ink,       .attributes = C,       .importance = 80},
    [SURFACE_OUTLINE]   = {shade_ink,       .attributes = C,       .importance = 64},
    [SURFACE_FRAME]     = {shade_frame,     .attributes = C|N,     .front_only = true},
    [SURFACE_PLANT]     = {shade_plant,     .attributes = P|C,     .importance = 16},
    [SURFACE_BOULDER]   = {shade_sand,      .attributes = P|C|N|T, .front_only = true},
    [SURFACE_SAND]      = {shade_sand,      .attributes = P|C|N|T},
    [SURFACE_SAND_CUT]  = {shade_sand_cut,  .attributes = C|N|T,   .front_only = true},
    [SURFACE_BACKDROP]  = {shade_backdrop,  .attributes = P|C|T},
    [SURFACE_CEILING]   = {shade_ceiling,   .attributes = P|N},
    [SURFACE_HANGING]   = {shade_furniture, .attributes = P|C|N,   .front_only = true},
    [SURFACE_FURNITURE] = {shade_furniture, .attributes = P|C|N,   .front_only = true},
    [SURFACE_LAMPLIGHT] = {shade_lamplight, .attributes = C|N},
    [SURFACE_TABLE]     = {shade_table,     .attributes = P|C|N,   .front_only = true},
    [SURFACE_WALL]      = {shade_wall,      .attributes = P|C|N,   .front_only = true},
    [SURFACE_CUE]       = {shade_veil,      .attributes = C|T,     .blended = true, .importance = 32},
    [SURFACE_GUIDE]     = {shade_veil,      .attributes = C|T,     .blended = true, .importance = 128},
    [SURFACE_BUBBLE]    = {shade_bubble,    .attributes = T,       .blended = true},
    [SURFACE_SPARK]     = {shade_veil,      .attributes = C|T,     .blended = true, .importance = 64},
    [SURFACE_RIM]       = {shade_frame,     .attributes = C|N,     .front_only = true},
    [SURFACE_WATER]     = {shade_water,     .attributes = P|N|T,   .blended = true},
    [SURFACE_GLASS]     = {shade_glass,     .attributes = P|T,     .blended = true},
}};
/* clang-format on */
