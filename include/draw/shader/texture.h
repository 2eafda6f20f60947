/* draw/shader/texture.h: square pictures of one channel, which repeat in both directions. */
#ifndef EELTANK_DRAW_SHADER_TEXTURE_H
#define EELTANK_DRAW_SHADER_TEXTURE_H
#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it is empty. Each texel is stored with its neighbours to the right, below and both, in
 * rising bytes, so that one read is enough for a bilinear sample. */
typedef struct {
    int side; /* a power of two */
    uint32_t *quads;
} Texture;

void texture_set(Texture *texture, const uint8_t *texels, int side);
void texture_release(Texture *texture);

/* All are made by code. */
typedef struct {
    Texture clouds;       /* soft blotches, sixteen across */
    Texture caustics;     /* the net of bright lines that ripples throw, six meshes across */
    Texture scales;       /* heights of scales that overlap toward greater u, six across */
    Texture pebbles;      /* heights of stones, sixteen across */
    Texture pebble_tones; /* how pale each of those is */
} Textures;

/* Makes those that are still empty. Without `fine`, only the first two. */
void textures_generate(Textures *textures, bool fine);
void textures_release(Textures *textures);
#endif
