#include "term/display/cell_fit.h"

#include "base/maths.h"

enum { LIGHT_SHADE = 0x2591, MEDIUM_SHADE = 0x2592 };

static Cell two_halves(TermColor upper, TermColor lower)
{
    return (Cell){.glyph = upper == lower ? ' ' : UPPER_HALF, .fore = upper, .back = lower};
}

/* Sixteen colours are all too loud for scenery, which is stippled on black instead. Solid colour
 * is left to what is important, and so that stands out. */
static Cell in_16_colors(Pixel upper, Pixel lower)
{
    const bool upper_solid = pixel_importance(upper) > 120 && palette_peak(upper) > 110;
    const bool lower_solid = pixel_importance(lower) > 120 && palette_peak(lower) > 110;
    const TermColor upper_ink = upper_solid ? palette_16(upper) | ANSI_BRIGHT : ANSI_BLACK;
    const TermColor lower_ink = lower_solid ? palette_16(lower) | ANSI_BRIGHT : ANSI_BLACK;
    /* A terminal of eight colours can brighten only the glyph, so that takes the important half. */
    if (upper_solid)
        return (Cell){upper_ink == lower_ink ? FULL_BLOCK : UPPER_HALF, upper_ink,
                      .back = lower_ink};
    if (lower_solid)
        return (Cell){LOWER_HALF, lower_ink, .back = ANSI_BLACK};

    const Pixel mean = (upper >> 1 & 0x7f7f7f) + (lower >> 1 & 0x7f7f7f);
    const TermColor ink = palette_16(mean);
    /* Blue is so dark to the eye that it needs more stipple than the rest. */
    const bool dense = palette_peak(mean) > (ink == ANSI_BLUE     ? 112
                                             : ink == ANSI_YELLOW ? 190
                                                                  : 118);
    return (Cell){ink == ANSI_BLACK ? ' '
                  : dense           ? MEDIUM_SHADE
                                    : LIGHT_SHADE,
                  ink, .back = ANSI_BLACK};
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
                          WantedCell *patches)
{
    for (int y = 0; y + 1 < picture->height; y += 2) {
        const Pixel *upper = &picture->pixels[y * picture->width];
        const Pixel *lower = upper + picture->width;
        for (int x = 0; x < picture->width; x++)
            *patches++ = (WantedCell){cell_of(upper[x], lower[x], colors, palette), upper[x],
                                      lower[x], false};
    }
}
