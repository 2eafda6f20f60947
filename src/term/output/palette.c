/* term/output/palette.c: finds the nearest palette entry by a perceptual distance.
 *
 * The 256-colour cube has no channel value between 0 and 95, so for a dim colour the nearest entry
 * in RGB is often a grey or of another hue: sand turns pink, and deep water black. Here hue and
 * chroma are compared apart from brightness, and losing chroma costs more than gaining it. */
#include "term/output/palette.h"

enum { FIRST_CUBE = PALETTE_FIRST_FIXED, FIRST_GREY = 232 };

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

static float srgb_to_linear(int channel)
{
    static float table[256]; /* Each entry is computed when it is first needed. */
    if (table[channel] == 0) {
        const float value = (float)channel / 255;
        table[channel] =
            value <= 0.04045f ? value / 12.92f : power((value + 0.055f) / 1.055f, 2.4f);
    }
    return table[channel];
}

/* Halley's method, for a value up to 1. The first guess lies between the square and fourth roots.
 */
static float cube_root(float value)
{
    float root = mix(sqrtf(value), sqrtf(sqrtf(value)), 0.6f);
    for (int step = 0; step < 2 && value > 0; step++) {
        const float cube = root * root * root;
        root *= (cube + 2 * value) / (2 * cube + value);
    }
    return root;
}

Vec3 palette_oklab(Pixel color)
{
    const Vec3 linear = vec3(srgb_to_linear(pixel_red(color)), srgb_to_linear(pixel_green(color)),
                             srgb_to_linear(pixel_blue(color)));
    const Vec3 cones = vec3(cube_root(vec3_dot(linear, vec3(0.4122215f, 0.5363325f, 0.0514460f))),
                            cube_root(vec3_dot(linear, vec3(0.2119035f, 0.6806995f, 0.1073970f))),
                            cube_root(vec3_dot(linear, vec3(0.0883025f, 0.2817188f, 0.6299787f))));
    return vec3(vec3_dot(cones, vec3(0.2104543f, 0.7936178f, -0.0040720f)),
                vec3_dot(cones, vec3(1.9779985f, -2.4285922f, 0.4505937f)),
                vec3_dot(cones, vec3(0.0259040f, 0.7827718f, -0.8086758f)));
}

/* Converts to an opponent colour space. x is brightness, and (y, z) is a point on the colour wheel,
 * whose angle is hue and whose radius is chroma. Near black, where hue cannot be seen, the wheel
 * shrinks. */
static Vec3 to_opponent_space(Pixel color)
{
    const float red = (float)pixel_red(color);
    const float green = (float)pixel_green(color);
    const float blue = (float)pixel_blue(color);
    const float peak = (float)palette_peak(color);
    const float scale = 190 / (peak + 45);
    return vec3(0.6f * (float)palette_brightness(color) + 0.4f * peak,
                scale * (red - (green + blue) / 2), scale * 0.866f * (green - blue));
}

static float perceptual_distance(Vec3 wanted, Vec3 entry)
{
    const float wanted_chroma = sqrtf(wanted.y * wanted.y + wanted.z * wanted.z);
    const float entry_chroma = sqrtf(entry.y * entry.y + entry.z * entry.z);
    const Vec3 gap = vec3_sub(entry, wanted);
    const float chroma_gap = entry_chroma - wanted_chroma;
    const float hue_gap_squared = gap.y * gap.y + gap.z * gap.z - chroma_gap * chroma_gap;
    /* A small error in hue goes unnoticed, so the weight grows with the error. */
    const float hue_weight = 1.6f + 16 * hue_gap_squared / (wanted_chroma * entry_chroma + 1);
    return (gap.x > 0 ? 3.0f : 1.2f) * gap.x * gap.x +
           (chroma_gap < 0 ? 2.2f : 0.5f) * chroma_gap * chroma_gap + hue_weight * hue_gap_squared;
}

static uint8_t find_nearest(Pixel color)
{
    const Vec3 wanted = to_opponent_space(color);
    int best = FIRST_CUBE;
    float best_score = HUGE_VALF;
    for (int entry = FIRST_CUBE; entry < PALETTE_SIZE; entry++) {
        const float score = perceptual_distance(wanted, to_opponent_space(palette_color_of(entry)));
        if (score < best_score) {
            best_score = score;
            best = entry;
        }
    }
    return (uint8_t)best;
}

TermColor palette_256(Palette *palette, Pixel color)
{
    const int key = palette_key(color);
    if (palette->nearest[key] == 0)
        palette->nearest[key] = find_nearest(palette_key_color(color));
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
    /* A channel is on if it is nearer the strongest than the weakest. Blue has to be nearer
     * still. */
    const int range = peak - floor;
    return bright + (2 * (red - floor) > range ? ANSI_RED : 0) +
           (2 * (green - floor) > range ? ANSI_GREEN : 0) +
           (4 * (blue - floor) > 3 * range ? ANSI_BLUE : 0);
}
