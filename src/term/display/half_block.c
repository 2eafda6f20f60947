/* term/display/half_block.c: the half-block display. A cell shows two pixels with the character ▀,
 * whose foreground is the upper pixel and whose background is the lower. */
#include "term/display/display.h"
#include "term/display/shades.h"

static Cell two_halves(TermColor upper, TermColor lower)
{
    return (Cell){.glyph = upper == lower ? ' ' : UPPER_HALF, .fore = upper, .back = lower};
}

static Cell cell_of(Pixel upper, Pixel lower, ColorDepth colors, Palette *palette)
{
    if (colors == COLORS_TRUE)
        return two_halves((TermColor)(upper & PIXEL_COLOR_MASK) | TERM_COLOR_RGB,
                          (TermColor)(lower & PIXEL_COLOR_MASK) | TERM_COLOR_RGB);
    if (colors == COLORS_256)
        return shades_quantize(palette, UPPER_HALF, upper, lower, 0.5f);
    return shades_16_colors(upper, lower);
}

void half_block_fit_cells(const Framebuffer *picture, int columns, ColorDepth colors,
                          GlyphSet glyphs, Palette *palette, WantedCell *wanted)
{
    (void)glyphs;
    for (int y = 0; y + 1 < picture->height; y += 2) {
        const Pixel *upper = &picture->pixels[y * picture->width];
        const Pixel *lower = upper + picture->width;
        for (int x = 0; x < columns; x++)
            *wanted++ = (WantedCell){cell_of(upper[x], lower[x], colors, palette), upper[x],
                                     lower[x], .text = false};
    }
}
