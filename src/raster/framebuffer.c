/* Allocates, copies and cross-fades framebuffers. */
#include "raster/framebuffer.h"

#include <string.h>

#include "base/memory.h"

void framebuffer_resize(Framebuffer *framebuffer, int width, int height, unsigned planes)
{
    if (framebuffer->width == width && framebuffer->height == height)
        return;
    framebuffer_release(framebuffer);
    framebuffer->width = width;
    framebuffer->height = height;
    if (planes & FRAMEBUFFER_COLOR)
        framebuffer->pixels = memory_aligned(width * height, sizeof(Pixel));
    if (planes & FRAMEBUFFER_DEPTH)
        framebuffer->depth = memory_zeroed(width * height, sizeof(float));
}

void framebuffer_copy(Framebuffer *to, const Framebuffer *from)
{
    framebuffer_resize(to, from->width, from->height, FRAMEBUFFER_COLOR);
    memcpy(to->pixels, from->pixels, (size_t)from->width * (size_t)from->height * sizeof(Pixel));
}

void framebuffer_blend(Framebuffer *picture, const Framebuffer *other, float t)
{
    const uint32_t theirs = (uint32_t)(256 * t);
    const uint32_t ours = 256 - theirs;
    for (int i = 0; i < picture->width * picture->height; i++) {
        const Pixel a = picture->pixels[i];
        const Pixel b = other->pixels[i];
        /* Red and blue are far enough apart to be blended by the same multiplications. */
        const Pixel red_and_blue =
            ((a & 0xff00ff) * ours + (b & 0xff00ff) * theirs + 0x800080) >> 8;
        const Pixel green = ((a & 0xff00) * ours + (b & 0xff00) * theirs + 0x8000) >> 8;
        picture->pixels[i] = (red_and_blue & 0xff00ff) | (green & 0xff00);
    }
}

void framebuffer_release(Framebuffer *framebuffer)
{
    free(framebuffer->pixels);
    free(framebuffer->depth);
    *framebuffer = (Framebuffer){0};
}
