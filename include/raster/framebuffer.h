/* raster/framebuffer.h: a picture's colour buffer and depth buffer, stored in rows from the top. */
#ifndef EELTANK_RASTER_FRAMEBUFFER_H
#define EELTANK_RASTER_FRAMEBUFFER_H
#include <stdint.h>

/* A pixel is 0xIIRRGGBB: a colour, and in the top byte its importance. A display that cannot send
 * everything sends the important pixels first, without knowing what they show. */
typedef uint32_t Pixel;

enum { PIXEL_COLOR_MASK = 0xffffff };

typedef enum {
    FRAMEBUFFER_COLOR = 1,
    FRAMEBUFFER_DEPTH = 2,
} FramebufferPlane;

/* A framebuffer owns its planes, and a plane that it does not keep is NULL. A zeroed one is
 * empty. */
typedef struct {
    int width, height;
    Pixel *pixels;
    float *depth; /* 0 is the near plane; 1 is the far plane, or nothing drawn. */
} Framebuffer;

/* Allocates zeroed planes if the size or the planes have changed, and otherwise does nothing.
 * `planes` is FramebufferPlane flags joined with |. */
void framebuffer_resize(Framebuffer *framebuffer, int width, int height, unsigned planes);
/* Copies the colours, but not the depth, and resizes `to` to fit. */
void framebuffer_copy(Framebuffer *to, const Framebuffer *from);
/* Cross-fades toward `other`, which has the same size, by `t` from 0 to 1. Importance becomes 0. */
void framebuffer_blend(Framebuffer *picture, const Framebuffer *other, float t);
/* Difference matting: `picture` was drawn over black and `over_white` over white. This gives it
 * straight alpha, in each pixel's top byte. */
void framebuffer_matte(Framebuffer *picture, const Framebuffer *over_white);
void framebuffer_release(Framebuffer *framebuffer);

static inline Pixel pixel_of(int red, int green, int blue)
{
    return (Pixel)(red << 16 | green << 8 | blue);
}

static inline int pixel_red(Pixel pixel)
{
    return (int)(pixel >> 16 & 255);
}

static inline int pixel_green(Pixel pixel)
{
    return (int)(pixel >> 8 & 255);
}

static inline int pixel_blue(Pixel pixel)
{
    return (int)(pixel & 255);
}

static inline int pixel_importance(Pixel pixel)
{
    return (int)(pixel >> 24);
}
#endif
