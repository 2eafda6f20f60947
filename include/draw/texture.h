/* draw/texture.h: square pictures of one channel, which repeat in both directions. */
#ifndef EELTANK_DRAW_TEXTURE_H
#define EELTANK_DRAW_TEXTURE_H
#include <stdint.h>

/* Zeroed, it is empty. Each texel is stored with its neighbours to the right, below and both, in
 * rising bytes, so that one read is enough for a bilinear sample. */
typedef struct {
    int side; /* a power of two */
    uint32_t *quads;
} Texture;

void texture_set(Texture *texture, const uint8_t *texels, int side);
void texture_release(Texture *texture);

/* Soft blotches, sixteen across. */
void texture_make_clouds(Texture *texture);
/* The net of bright lines that ripples throw on the bottom, six meshes across. */
void texture_make_caustics(Texture *texture);
#endif
