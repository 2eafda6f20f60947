/* Builds a texture's mipmap (step 9 of reference.c). */
#include "base/rgba.h"
#include "raster/surface.h"

static uint32_t premultiply(const uint8_t texel[4])
{
    uint32_t packed = texel[3];
    for (int i = 0; i < 3; i++)
        packed = packed << 8 | (uint32_t)(texel[i] * texel[3] + 127) / 255;
    return packed;
}

Mipmap mipmap_create(const uint8_t *rgba, int width, int height)
{
    Mipmap mipmap = {0};
    uint8_t *reduced = NULL;
    for (int first = 0;;) {
        const int level = mipmap.level_count++;
        mipmap.first[level] = (uint32_t)first;
        mipmap.width[level] = (uint32_t)width;
        mipmap.height[level] = (uint32_t)height;
        mipmap.texels = memory_resize(mipmap.texels, first + width * height, sizeof(uint32_t));
        for (int i = 0; i < width * height; i++)
            mipmap.texels[first++] = premultiply(&rgba[4 * i]);
        if (width * height == 1)
            break;
        uint8_t *half = rgba_reduce(rgba, width, height, (width + 1) / 2, (height + 1) / 2);
        free(reduced);
        rgba = reduced = half;
        width = (width + 1) / 2;
        height = (height + 1) / 2;
    }
    free(reduced);
    return mipmap;
}

void mipmap_release(Mipmap *mipmap)
{
    free(mipmap->texels);
    *mipmap = (Mipmap){0};
}
