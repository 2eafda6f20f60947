/* raster/framebuffer.h: a picture, in rows from the top. */
#ifndef EELTANK_RASTER_FRAMEBUFFER_H
#define EELTANK_RASTER_FRAMEBUFFER_H
#include <stdint.h>

/* 0xIIRRGGBB: a colour, and above it how important it is that this pixel be seen. A display
 * that cannot send everything sends the important pixels first, without knowing what they show. */
typedef uint32_t Pixel;

enum { PIXEL_COLOR_MASK = 0xffffff };

typedef enum {
    FRAMEBUFFER_COLOR = 1,
    FRAMEBUFFER_DEPTH = 2,
} FramebufferPlane;

/* Zeroed, it is empty. A plane that is not kept is NULL. */
typedef struct {
    int width, height;
    Pixel *pixels;
    float *depth; /* from 0 at the near plane to 1 at the far one, or where nothing was drawn */
} Framebuffer;

/* `planes` joins FramebufferPlanes with |. Only a change of size allocates, and clears. */
void framebuffer_resize(Framebuffer *framebuffer, int width, int height, unsigned planes);
/* Of the colours alone. */
void framebuffer_copy(Framebuffer *to, const Framebuffer *from);
/* Moves each colour that share of the way to the other's, which is of the same size. */
void framebuffer_blend(Framebuffer *picture, const Framebuffer *other, float share);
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
