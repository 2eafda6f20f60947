/* The PNG Sub filter for rows of colour: each byte minus that of the pixel to its left. */
#ifndef EELTANK_FORMAT_PNG_FILTER_H
#define EELTANK_FORMAT_PNG_FILTER_H
#include "base/simd.h"
#include "raster/framebuffer.h"

/* Stores three bytes for each pixel, or four with `alpha`. */
typedef void (*PngFilter)(uint8_t *to, const Pixel *row, int width, bool alpha);

KERNEL_DECLARE(PngFilter, png_filter_sub);
#endif
