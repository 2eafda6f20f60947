/* The 256-colour cube has nothing between 0 and 95, so for a dim colour the nearest entry is
 * often a grey or of another hue: sand turns pink, and deep water black. Here hue and
 * saturation are judged apart from brightness, and losing them costs more than gaining them. */
#include "term/output/palette.h"

#include "base/vec3.h"

enum { FIRST_CUBE = 16, FIRST_GREY = 232 };

Pixel palette_color_of(TermColor entry)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (entry >= FIRST_GREY) {
        const int grey = 8 + 10 * (entry - FIRST_GREY);
        return pixel_of(grey, grey, grey);
    }
    const int cube = int_max(entry - FIRST_CUBE, 0);
    return pixel_of(levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]);
}

int palette_brightness(Pixel color)
{
    return (77 * pixel_red(color) + 150 * pixel_green(color) + 29 * pixel_blue(color)) >> 8;
}

int palette_peak(Pixel color)
{
    return int_max(pixel_red(color), int_max(pixel_green(color), pixel_blue(color)));
}

/* x is brightness; y and z are hue and saturation, as a point on a wheel. Near black, where hue
 * cannot be seen, the wheel shrinks. */
static Vec3 appearance(Pixel color)
{
    const float red = (float)pixel_red(color);
    const float green = (float)pixel_green(color);
    const float blue = (float)pixel_blue(color);
    const float peak = (float)palette_peak(color);
    const float scale = 190 / (peak + 45);
    return vec3(0.6f * (float)palette_brightness(color) + 0.4f * peak,
                scale * (red - (green + blue) / 2), scale * 0.866f * (green - blue));
}

static float unlikeness(Vec3 wanted, Vec3 entry)
{
    const float wanted_chroma = sqrtf(wanted.y * wanted.y + wanted.z * wanted.z);
    const float entry_chroma = sqrtf(entry.y * entry.y + entry.z * entry.z);
    const Vec3 gap = vec3_sub(entry, wanted);
    const float chroma_gap = entry_chroma - wanted_chroma;
    const float hue_gap_squared = gap.y * gap.y + gap.z * gap.z - chroma_gap * chroma_gap;
    /* A hue that is slightly off goes unnoticed, but one that is far off is another thing. */
    const float hue_weight = 1.6f + 16 * hue_gap_squared / (wanted_chroma * entry_chroma + 1);
    return (gap.x > 0 ? 3.0f : 1.2f) * gap.x * gap.x +
           (chroma_gap < 0 ? 2.2f : 0.5f) * chroma_gap * chroma_gap + hue_weight * hue_gap_squared;
}

static uint8_t search(Pixel color)
{
    const Vec3 wanted = appearance(color);
    int best = FIRST_CUBE;
    float least = HUGE_VALF;
    for (int entry = FIRST_CUBE; entry < 256; entry++) {
        const float score = unlikeness(wanted, appearance(palette_color_of(entry)));
        if (score < least) {
            least = score;
            best = entry;
        }
    }
    return (uint8_t)best;
}

TermColor palette_256(Palette *palette, Pixel color)
{
    const int key =
        pixel_red(color) >> 3 << 10 | pixel_green(color) >> 3 << 5 | pixel_blue(color) >> 3;
    if (palette->nearest[key] == 0)
        palette->nearest[key] = search((color & 0xf8f8f8) | (color >> 5 & 0x070707));
    return palette->nearest[key];
}

TermColor palette_16(Pixel color)
{
    const int red = pixel_red(color);
    const int green = pixel_green(color);
    const int blue = pixel_blue(color);
    const int peak = palette_peak(color);
    const int floor = int_min(red, int_min(green, blue));
    if (peak < 48)
        return ANSI_BLACK;
    const TermColor bright = peak > 200 ? ANSI_BRIGHT : 0;
    if (peak - floor < peak / (bright ? 3 : 7))
        return peak < 120 ? ANSI_BRIGHT + ANSI_BLACK : bright + ANSI_WHITE;
    /* A channel is lit if it is nearer the strongest than the weakest; blue has to be nearer still.
     */
    const int range = peak - floor;
    return bright + (2 * (red - floor) > range ? ANSI_RED : 0) +
           (2 * (green - floor) > range ? ANSI_GREEN : 0) +
           (4 * (blue - floor) > 3 * range ? ANSI_BLUE : 0);
}
