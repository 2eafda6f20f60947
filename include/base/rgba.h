/* base/rgba.h: reduces images of four bytes a texel, whose colours are not premultiplied. */
#ifndef EELTANK_BASE_RGBA_H
#define EELTANK_BASE_RGBA_H
#include <stdint.h>

/* Returns a new image of `to_width` x `to_height`, no larger than the old, which the caller frees.
 * Each texel is the average of those that it covers (a box filter), weighted by their alpha. */
uint8_t *rgba_reduce(const uint8_t *rgba, int width, int height, int to_width, int to_height);
#endif
