/* raster/vertex_color.h: the simplest material, which shows each vertex's colour as it is. */
#ifndef EELTANK_RASTER_VERTEX_COLOR_H
#define EELTANK_RASTER_VERTEX_COLOR_H
#include "base/simd.h"
#include "raster/material.h"

KERNEL_DECLARE(Material, vertex_color_material);
#endif
