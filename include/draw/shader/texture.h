/* draw/shader/texture.h: procedural textures, which are square, have one channel and tile in both
 * directions. */
#ifndef EELTANK_DRAW_SHADER_TEXTURE_H
#define EELTANK_DRAW_SHADER_TEXTURE_H
#include <stdbool.h>
#include <stdint.h>

/* A zeroed texture is empty. Each word holds a texel and its neighbours to the right, below and
 * diagonally, from the lowest byte up, so that bilinear filtering needs only one read. */
typedef struct {
    int side; /* The width in texels, which is a power of two. */
    uint32_t *quads;
} Texture;

/* Copies `side` x `side` texels, given row by row. */
void texture_set(Texture *texture, const uint8_t *texels, int side);
void texture_release(Texture *texture);

/* The textures that the shaders sample. Code generates them all. */
typedef struct {
    Texture clouds;       /* Value noise, sixteen cells across. */
    Texture caustics;     /* The net of light that ripples focus, six cells across. */
    Texture scales;       /* A height map of scales that overlap toward greater u, six across. */
    Texture pebbles;      /* A height map of stones, sixteen across. */
    Texture pebble_tones; /* How pale each of those stones is. */
} Textures;

/* Generates the textures that are still empty. Without `fine`, it makes only clouds and
 * caustics. */
void textures_generate(Textures *textures, bool fine);
void textures_release(Textures *textures);
#endif
