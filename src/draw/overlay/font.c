/* The glyphs of the bitmap font, and their drawing. */
#include "draw/overlay/font.h"

#include <stdbool.h>
#include <string.h>

#include "base/maths.h"

enum { GLYPHS_PER_ROW = 15 }; /* Each block of FONT holds this many glyphs side by side. */

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!?0123456789:/.-+*";

/* clang-format off */
static const char *const FONT[][FONT_HEIGHT] = {
    {" ###  ####   ###  ####  ##### #####  #### ## ## #####    ## ## ## ##    #   # #   #  ###  ",
     "## ## ## ## ## ## ## ## ##    ##    ##    ## ##  ##      ## ## ## ##    ## ## ##  # ## ## ",
     "## ## ## ## ##    ## ## ##    ##    ##    ## ##  ##      ## ####  ##    ##### ### # ## ## ",
     "##### ####  ##    ## ## ####  ####  ## ## #####  ##      ## ###   ##    ##### ##### ## ## ",
     "## ## ## ## ##    ## ## ##    ##    ## ## ## ##  ##      ## ####  ##    ## ## # ### ## ## ",
     "## ## ## ## ## ## ## ## ##    ##    ## ## ## ##  ##   ## ## ## ## ##    ## ## #  ## ## ## ",
     "## ## ####   ###  ####  ##### ##     #### ## ## #####  ###  ## ## ##### ## ## #   #  ###  "},
    {"####   ###  ####   #### ##### ## ## ## ## #   # ## ## ## ## #####  ##    ###   ###    ##  ",
     "## ## ## ## ## ## ##     ##   ## ## ## ## #   # ## ## ## ##    ##  ##   ## ## ## ##  ###  ",
     "## ## ## ## ## ## ##     ##   ## ## ## ## # # #  ###  ## ##   ##   ##      ## ## ##   ##  ",
     "####  ## ## ####   ###   ##   ## ## ## ## # # #   #    ###   ###   ##     ##  ## ##   ##  ",
     "##    ## ## ####     ##  ##   ## ## ## ## #####  ###   ##    ##    ##     ##  ## ##   ##  ",
     "##     ###  ## ##    ##  ##   ## ##  ###  ## ## ## ##  ##   ##                ## ##   ##  ",
     "##       ## ## ## ####   ##    ###    #   #   # ## ##  ##   #####  ##     ##   ###   #### "},
    {"####  ####  ## ## #####  ###  #####  ###   ###           ##                         ",
     "   ##    ## ## ## ##    ##       ## ## ## ## ##  ##      ##               #         ",
     "   ##    ## ## ## ####  ##       ## ## ## ## ##  ##     ##                #   ## ## ",
     " ###   ###  #####    ## ####    ##   ###   ####         ##        ####  #####  ###  ",
     "##       ##    ##    ## ## ##   ##  ## ##    ##  ##    ##                 #    ###  ",
     "##       ##    ##    ## ## ##  ##   ## ##    ##  ##    ##    ##           #   ## ## ",
     "##### ####     ## ####   ###   ##    ###   ###        ##     ##                     "},
};
/* clang-format on */

static const Pixel GOLDS[FONT_HEIGHT] = {0xffffd7, 0xffff87, 0xffe75f, 0xffd73c,
                                         0xffc314, 0xffaf00, 0xf59600};
static const Pixel EDGE = 0x020a28;
enum { TEXT_IMPORTANCE = 192 };

static bool glyph_bit(const char *text, int length, int x, int y)
{
    if (x < 0 || x >= length * FONT_ADVANCE || y < 0 || y >= FONT_HEIGHT)
        return false;
    const char *letter = strchr(ALPHABET, text[x / FONT_ADVANCE]);
    if (!letter)
        return false;
    const int glyph = (int)(letter - ALPHABET);
    return FONT[glyph / GLYPHS_PER_ROW][y]
               [glyph % GLYPHS_PER_ROW * FONT_ADVANCE + x % FONT_ADVANCE] == '#';
}

static void fill(Framebuffer *picture, int left, int top, int side, Pixel color, TextOrder order)
{
    for (int y = int_max(top, 0); y < int_min(top + side, picture->height); y++)
        for (int x = int_max(left, 0); x < int_min(left + side, picture->width); x++)
            if (order == TEXT_ON_TOP ||
                pixel_importance(picture->pixels[y * picture->width + x]) <= TEXT_IMPORTANCE)
                picture->pixels[y * picture->width + x] = color | (Pixel)TEXT_IMPORTANCE << 24;
}

void font_draw_text(Framebuffer *picture, const char *text, int left, int top, int size, int unit,
                    TextOrder order)
{
    const int length = (int)strlen(text);
    const int edge = (size + 1) / 2;
    for (int pass = 0; pass < 2; pass++) {
        const int spread = pass == 0 ? edge : 0;
        for (int y = 0; y < FONT_HEIGHT; y++)
            for (int x = 0; x < length * FONT_ADVANCE; x++)
                if (glyph_bit(text, length, x, y))
                    fill(picture, (left + x * size - spread) * unit,
                         (top + y * size - spread) * unit, (size + 2 * spread) * unit,
                         pass == 0 ? EDGE : GOLDS[y], order);
    }
}
