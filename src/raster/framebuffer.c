#include "raster/framebuffer.h"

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

void framebuffer_release(Framebuffer *framebuffer)
{
    free(framebuffer->pixels);
    free(framebuffer->depth);
    *framebuffer = (Framebuffer){0};
}
