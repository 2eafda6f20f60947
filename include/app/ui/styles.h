/* app/ui/styles.h: the named text styles of the interface. */
#ifndef EELTANK_APP_UI_STYLES_H
#define EELTANK_APP_UI_STYLES_H
#include "base/vec3.h"
#include "term/text_layer.h"

static const TextStyle PLAIN = {0xb2b2b2, 0x121212, false};
static const TextStyle FAINT = {0x8a8a8a, 0x121212, false};
static const TextStyle BRIGHT = {0xffffff, 0x121212, false};
static const TextStyle GOLD = {0xffd75f, 0x121212, false};
static const TextStyle RED = {0xff5f5f, 0x121212, false};
static const TextStyle GREEN = {0x5fff87, 0x121212, false};
static const TextStyle CYAN = {0x5fd7ff, 0x121212, false};
static const TextStyle CHOSEN = {0x000000, 0xffd75f, true};
static const TextStyle ADVICE = {0x000000, 0x87ffd7, true};

/* Returns text of that colour, with channels from 0 to 1, on the usual background. */
static inline TextStyle style_of_color(Vec3 color)
{
    return (TextStyle){pixel_of((int)(255 * color.x), (int)(255 * color.y), (int)(255 * color.z)),
                       PLAIN.back, false};
}

/* Returns black text on that colour, as for a badge. */
static inline TextStyle style_on_color(Vec3 color)
{
    return (TextStyle){0x000000, style_of_color(color).fore, true};
}
#endif
