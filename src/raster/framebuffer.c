/* Allocates, copies and cross-fades framebuffers. */
#include "raster/framebuffer.h"

#include <string.h>

#include "base/memory.h"
#include "base/vec3.h"

void framebuffer_resize(Framebuffer *framebuffer, int width, int height, unsigned planes)
{
    if (framebuffer->width == width && framebuffer->height == height &&
        !framebuffer->depth == !(planes & FRAMEBUFFER_DEPTH))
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

static int unpremultiply(int channel, int alpha)
{
    return alpha > 0 ? int_min((channel * 255 + alpha / 2) / alpha, 255) : 0;
}

void framebuffer_matte(Framebuffer *picture, const Framebuffer *over_white)
{
    for (int i = 0; i < picture->width * picture->height; i++) {
        const Pixel black = picture->pixels[i];
        const Pixel white = over_white->pixels[i];
        const int alpha = 255 - int_max(pixel_green(white) - pixel_green(black), 0);
        picture->pixels[i] = (Pixel)alpha << 24 | pixel_of(unpremultiply(pixel_red(black), alpha),
                                                           unpremultiply(pixel_green(black), alpha),
                                                           unpremultiply(pixel_blue(black), alpha));
    }
}

void framebuffer_release(Framebuffer *framebuffer)
{
    free(framebuffer->pixels);
    free(framebuffer->depth);
    *framebuffer = (Framebuffer){0};
}
