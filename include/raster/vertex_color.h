/* raster/vertex_color.h: the simplest material, which shows the interpolated vertex colour,
 * unlit. */
#ifndef EELTANK_RASTER_VERTEX_COLOR_H
#define EELTANK_RASTER_VERTEX_COLOR_H
#include "base/simd.h"
#include "raster/material.h"

KERNEL_DECLARE(Material, vertex_color_material);
#endif
