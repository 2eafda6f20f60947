/* term/display/shades.c: chooses between a block in two palette entries, which keeps a cell's
 * shape, and a shade that mixes two entries, which keeps its colour. The error is measured in
 * OKLab. Each colour's search is done once, and kept in the Palette. */
#include "term/display/shades.h"

/* A wrong hue is noticed across a wide area sooner than a wrong lightness. */
static const float CHROMA_WEIGHT = 1.5f;
/* A font draws a shade as dots, which show more the more its two colours differ. This fraction of
 * their squared distance counts as error. */
static const float GRAIN_PENALTY = 0.011f;
/* The grade. Without it, the nearest entries to dim colours are often greys. */
static const float SATURATION = 1.04f, WARMTH = 0.15f;

enum {
    BACKGROUND_CHOICES = 8,   /* A mix has one of this many nearest entries as its background. */
    MAX_CHANNEL_ERROR = 28,   /* A mix that is further off in any channel is not measured. */
    CREATURE_IMPORTANCE = 66, /* A pixel above this is mostly a fish or a crab. */
    GAME_IMPORTANCE = 120,    /* A pixel above this is mostly an eel, prey, a hazard or a marker. */
};

static int to_channel(float value)
{
    return (int)(clamp(value, 0, 255) + 0.5f);
}

/* Sand under water is a dull yellow, whose nearest entries are olive. It is turned toward orange.
 */
static Pixel graded(Pixel color)
{
    Vec3 rgb = vec3((float)pixel_red(color), (float)pixel_green(color), (float)pixel_blue(color));
    const float luma = vec3_dot(rgb, vec3(0.3f, 0.59f, 0.11f));
    rgb = vec3_mix(vec3(luma, luma, luma), rgb, SATURATION);
    const float yellow = clamp(float_min(rgb.x, rgb.y) - rgb.z, 0, 30);
    return pixel_of(to_channel(rgb.x + WARMTH * yellow), to_channel(rgb.y), to_channel(rgb.z));
}

static Vec3 to_error_space(Pixel color)
{
    const Vec3 lab = palette_oklab(color);
    return vec3(lab.x, CHROMA_WEIGHT * lab.y, CHROMA_WEIGHT * lab.z);
}

static float squared_distance(Vec3 a, Vec3 b)
{
    const Vec3 gap = vec3_sub(a, b);
    return vec3_dot(gap, gap);
}

static Pixel mixed(Pixel fore, Pixel back, float coverage)
{
    const Pixel share = (Pixel)(256 * coverage);
    const Pixel red_blue = (fore & 0xff00ff) * share + (back & 0xff00ff) * (256 - share);
    const Pixel green = (fore & 0xff00) * share + (back & 0xff00) * (256 - share);
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/* Returns how far red exceeds the other channels, less the yellow that would make it a brown. */
static int redness(Pixel color)
{
    return pixel_red(color) - pixel_green(color) - abs(pixel_green(color) - pixel_blue(color));
}

/* Red means prey, so a colour that is not red gets no red entry. A dull pink may still warm a
 * mix. */
static bool is_allowed(Pixel entry, Pixel wanted, bool in_mix)
{
    return redness(wanted) > 12 || redness(entry) <= (in_mix ? 40 : 12);
}

/* Tries every foreground on one background. */
static void find_mix(const Palette *palette, const Pixel colors[], Pixel wanted, int back,
                     PaletteMatch *match)
{
    for (int fore = PALETTE_FIRST_FIXED; fore < PALETTE_SIZE; fore++) {
        const float grain =
            GRAIN_PENALTY * squared_distance(palette->entries[fore], palette->entries[back]);
        if (grain >= match->mix_error || fore == back || !is_allowed(colors[fore], wanted, true))
            continue;
        for (int quarters = 1; quarters <= 2; quarters++) {
            const Pixel color = mixed(colors[fore], colors[back], (float)quarters / 4);
            if (color_error(color, wanted) > MAX_CHANNEL_ERROR)
                continue;
            const float error = grain + squared_distance(to_error_space(color), match->color);
            if (error < match->mix_error) {
                match->mix_error = error;
                match->fore = (uint8_t)fore;
                match->back = (uint8_t)back;
                match->quarters = (uint8_t)quarters;
            }
        }
    }
}

static int index_of_least(const float errors[PALETTE_SIZE])
{
    int least = PALETTE_FIRST_FIXED;
    for (int entry = least + 1; entry < PALETTE_SIZE; entry++)
        least = errors[entry] < errors[least] ? entry : least;
    return least;
}

static PaletteMatch find_match(const Palette *palette, Pixel wanted)
{
    PaletteMatch match = {.color = to_error_space(wanted)};
    Pixel colors[PALETTE_SIZE];
    float errors[PALETTE_SIZE];
    for (int entry = PALETTE_FIRST_FIXED; entry < PALETTE_SIZE; entry++) {
        colors[entry] = palette_color_of(entry);
        errors[entry] = is_allowed(colors[entry], wanted, false)
                            ? squared_distance(palette->entries[entry], match.color)
                            : HUGE_VALF;
    }
    match.solid = match.fore = match.back = (uint8_t)index_of_least(errors);
    match.solid_error = match.mix_error = errors[match.solid];
    for (int i = 0; i < BACKGROUND_CHOICES; i++) {
        const int back = index_of_least(errors);
        errors[back] = HUGE_VALF;
        find_mix(palette, colors, wanted, back, &match);
    }
    return match;
}

/* Returns the middle of the colours that share a key, since any other would bias every match.
 * Black stays black. */
static Pixel bin_center(Pixel color)
{
    return palette_key(color) == 0 ? 0 : (color & 0xf8f8f8) | 0x040404;
}

static const PaletteMatch *match_of(Palette *palette, Pixel color)
{
    PaletteMatch *match = &palette->matches[palette_key(color)];
    if (match->solid != 0)
        return match;
    if (palette->entries[PALETTE_SIZE - 1].x == 0)
        for (int entry = PALETTE_FIRST_FIXED; entry < PALETTE_SIZE; entry++)
            palette->entries[entry] = to_error_space(palette_color_of(entry));
    *match = find_match(palette, graded(bin_center(color)));
    return match;
}

Cell shades_quantize(Palette *palette, uint32_t glyph, Pixel fore, Pixel back, float coverage)
{
    static const uint32_t shades[] = {' ', LIGHT_SHADE, MEDIUM_SHADE};
    const PaletteMatch *ink = match_of(palette, fore);
    const PaletteMatch *paper = match_of(palette, back);
    const PaletteMatch *mean = match_of(palette, mixed(fore, back, coverage));
    const float block_error = mix(paper->solid_error, ink->solid_error, coverage);
    /* One colour across the cell loses the variance between its two parts. */
    const float shade_error =
        mean->mix_error + coverage * (1 - coverage) * squared_distance(ink->color, paper->color);
    if (shade_error <= block_error || ink->solid == paper->solid || coverage == 0)
        return (Cell){shades[mean->quarters], mean->fore, .back = mean->back};
    return (Cell){glyph, ink->solid, .back = paper->solid};
}

/* Returns the colour in which a pixel is drawn solid, or black if it is scenery. The eel, prey and
 * hazards are bright, and they alone may be red. */
static TermColor solid_color(Pixel pixel)
{
    if (pixel_importance(pixel) <= CREATURE_IMPORTANCE || palette_peak(pixel) <= 110)
        return ANSI_BLACK;
    const TermColor color = palette_16(pixel);
    if (pixel_importance(pixel) > GAME_IMPORTANCE)
        return color | ANSI_BRIGHT;
    return color % ANSI_BRIGHT == ANSI_RED ? ANSI_YELLOW : color % ANSI_BRIGHT;
}

TermColor shades_scenery_color(Pixel color)
{
    static const TermColor quiet[ANSI_BRIGHT] = {
        [ANSI_BLACK] = ANSI_BLACK,   [ANSI_RED] = ANSI_YELLOW, [ANSI_GREEN] = ANSI_GREEN,
        [ANSI_YELLOW] = ANSI_YELLOW, [ANSI_BLUE] = ANSI_BLUE,  [ANSI_MAGENTA] = ANSI_BLUE,
        [ANSI_CYAN] = ANSI_GREEN,    [ANSI_WHITE] = ANSI_WHITE};
    const TermColor hue = palette_16(color) % ANSI_BRIGHT;
    return hue == ANSI_CYAN && pixel_blue(color) > pixel_green(color) ? ANSI_BLUE : quiet[hue];
}

/* The 16 ANSI colours are too saturated for scenery, which is drawn as a light shade on black
 * instead. Solid colour is kept for creatures, so that they stand out. */
Cell shades_16_colors(Pixel upper, Pixel lower)
{
    const TermColor upper_color = solid_color(upper);
    const TermColor lower_color = solid_color(lower);
    /* A terminal of eight colours can brighten only the foreground, so the glyph covers the
     * brighter half. */
    if (lower_color / ANSI_BRIGHT > upper_color / ANSI_BRIGHT)
        return (Cell){LOWER_HALF, lower_color, .back = upper_color};
    if (upper_color != ANSI_BLACK || lower_color != ANSI_BLACK)
        return (Cell){upper_color == lower_color ? FULL_BLOCK : UPPER_HALF, upper_color,
                      .back = lower_color};

    const Pixel mean = mixed(upper, lower, 0.5f);
    const TermColor color = shades_scenery_color(mean);
    /* Plumb lines and the edges of a track are white. */
    const uint32_t shade =
        color == ANSI_WHITE && palette_peak(mean) > 118 ? MEDIUM_SHADE : LIGHT_SHADE;
    return (Cell){color == ANSI_BLACK ? ' ' : shade, color, .back = ANSI_BLACK};
}
