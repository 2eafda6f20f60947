#include "term/kitty.h"

#include <stdio.h>
#include <zlib.h>

#include "base/maths.h"
#include "term/ansi.h"

enum { FIRST_IMAGE = 7701, CHUNK = 3072 }; /* bytes, which base64 makes the protocol's 4096 */

static void put_base64(Bytes *out, const uint8_t *data, int size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    LIST_RESERVE(*out, out->count + 4 * (size / 3 + 1));
    uint8_t *to = out->items + out->count;
    for (; size > 0; size -= 3, data += 3) {
        const int group = data[0] << 16 | (size > 1 ? data[1] << 8 : 0) | (size > 2 ? data[2] : 0);
        *to++ = (uint8_t)digits[group >> 18];
        *to++ = (uint8_t)digits[group >> 12 & 63];
        *to++ = (uint8_t)(size > 1 ? digits[group >> 6 & 63] : '=');
        *to++ = (uint8_t)(size > 2 ? digits[group & 63] : '=');
    }
    out->count = (int)(to - out->items);
}

/* Two bits less of each colour cannot be seen in motion, and halve what is left to send. */
static const Bytes *payload_of(Kitty *kitty, const Framebuffer *picture, bool compressed)
{
    const int count = picture->width * picture->height;
    const Pixel kept = compressed ? 0xfcfcfc : PIXEL_COLOR_MASK;
    LIST_RESIZE(kitty->raw, 3 * count);
    uint8_t *to = kitty->raw.items;
    for (int i = 0; i < count; i++) {
        const Pixel pixel = picture->pixels[i] & kept;
        *to++ = (uint8_t)pixel_red(pixel);
        *to++ = (uint8_t)pixel_green(pixel);
        *to++ = (uint8_t)pixel_blue(pixel);
    }
    if (!compressed)
        return &kitty->raw;
    uLongf size = compressBound((uLong)kitty->raw.count);
    LIST_RESERVE(kitty->packed, (int)size);
    if (compress2(kitty->packed.items, &size, kitty->raw.items, (uLong)kitty->raw.count, 1) != Z_OK)
        return &kitty->raw;
    kitty->packed.count = (int)size;
    return &kitty->packed;
}

void kitty_encode(Kitty *kitty, const Framebuffer *picture, int columns, int rows, bool compressed,
                  Bytes *out)
{
    const Bytes *payload = payload_of(kitty, picture, compressed);
    char keys[160];
    snprintf(keys, sizeof keys, "a=T,i=%d,q=2,f=24,%ss=%d,v=%d,c=%d,r=%d,C=1,z=-1073741825,",
             FIRST_IMAGE + kitty->second, payload == &kitty->packed ? "o=z," : "", picture->width,
             picture->height, columns, rows);
    for (int at = 0; at < payload->count; at += CHUNK) {
        ansi_put(out, "\033_G");
        ansi_put(out, at == 0 ? keys : "q=2,");
        ansi_put(out, at + CHUNK < payload->count ? "m=1;" : "m=0;");
        put_base64(out, payload->items + at, int_min(payload->count - at, CHUNK));
        ansi_put(out, "\033\\");
    }
    kitty->second = !kitty->second;
    snprintf(keys, sizeof keys, "\033_Ga=d,d=I,i=%d,q=2\033\\", FIRST_IMAGE + kitty->second);
    ansi_put(out, keys);
}

void kitty_release(Kitty *kitty)
{
    free(kitty->raw.items);
    free(kitty->packed.items);
}
