/* term/display/half_block.c: the half-block display. A cell shows two pixels with the character ▀,
 * whose foreground is the upper pixel and whose background is the lower. */
#include "term/display/display.h"

enum { LIGHT_SHADE = 0x2591, MEDIUM_SHADE = 0x2592 };

static Cell two_halves(TermColor upper, TermColor lower)
{
    return (Cell){.glyph = upper == lower ? ' ' : UPPER_HALF, .fore = upper, .back = lower};
}

/* The 16 ANSI colours are too saturated for scenery, which is drawn with shade characters on black
 * instead. Solid colour is kept for important objects, so that they stand out. */
static Cell in_16_colors(Pixel upper, Pixel lower)
{
    const bool upper_solid = pixel_importance(upper) > 120 && palette_peak(upper) > 110;
    const bool lower_solid = pixel_importance(lower) > 120 && palette_peak(lower) > 110;
    const TermColor upper_color = upper_solid ? palette_16(upper) | ANSI_BRIGHT : ANSI_BLACK;
    const TermColor lower_color = lower_solid ? palette_16(lower) | ANSI_BRIGHT : ANSI_BLACK;
    /* A terminal of eight colours can brighten only the foreground, so the glyph covers the
     * important half. */
    if (upper_solid)
        return (Cell){upper_color == lower_color ? FULL_BLOCK : UPPER_HALF, upper_color,
                      .back = lower_color};
    if (lower_solid)
        return (Cell){LOWER_HALF, lower_color, .back = ANSI_BLACK};

    const Pixel mean = (upper >> 1 & 0x7f7f7f) + (lower >> 1 & 0x7f7f7f);
    const TermColor color = palette_16(mean);
    /* Blue looks so dark that it gets the denser shade sooner than other colours. */
    const int threshold = color == ANSI_BLUE ? 112 : color == ANSI_YELLOW ? 190 : 118;
    const uint32_t shade = palette_peak(mean) > threshold ? MEDIUM_SHADE : LIGHT_SHADE;
    return (Cell){color == ANSI_BLACK ? ' ' : shade, color, .back = ANSI_BLACK};
}

static Cell cell_of(Pixel upper, Pixel lower, ColorDepth colors, Palette *palette)
{
    if (colors == COLORS_TRUE)
        return two_halves((TermColor)(upper & PIXEL_COLOR_MASK) | TERM_COLOR_RGB,
                          (TermColor)(lower & PIXEL_COLOR_MASK) | TERM_COLOR_RGB);
    if (colors == COLORS_256)
        return two_halves(palette_256(palette, upper), palette_256(palette, lower));
    return in_16_colors(upper, lower);
}

void half_block_fit_cells(const Framebuffer *picture, ColorDepth colors, Palette *palette,
                          WantedCell *wanted)
{
    for (int y = 0; y + 1 < picture->height; y += 2) {
        const Pixel *upper = &picture->pixels[y * picture->width];
        const Pixel *lower = upper + picture->width;
        for (int x = 0; x < picture->width; x++)
            *wanted++ = (WantedCell){cell_of(upper[x], lower[x], colors, palette), upper[x],
                                     lower[x], false};
    }
}
