/* draw/shader/texture.h: procedural textures, which are square, have one channel and tile in both
 * directions. */
#ifndef EELTANK_DRAW_SHADER_TEXTURE_H
#define EELTANK_DRAW_SHADER_TEXTURE_H
#include <stdbool.h>
#include <stdint.h>

enum { MIN_TEXTURE_SIDE = 16 };

/* A zeroed texture is empty. Each pair holds a texel, and in its high byte the one below. Two
 * neighbouring pairs are thus all that bilinear filtering needs, and take one read. Storing all
 * four texels together would be simpler, but the textures would no longer stay in the cache. */
typedef struct {
    int side; /* The width in texels, which is a power of two and at least MIN_TEXTURE_SIDE. */
    uint16_t *pairs;
} Texture;

/* Each row ends with a copy of its first pair. */
static inline int texture_stride(const Texture *texture)
{
    return texture->side + 1;
}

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
