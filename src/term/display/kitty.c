/* term/display/kitty.c: sends each frame as an RGB image, and then deletes the one before.
 * See https://sw.kovidgoyal.net/kitty/graphics-protocol/ */
#include "term/display/kitty.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "term/shared_memory.h"

/* A chunk of this many bytes becomes the protocol's limit of 4096 in base64. */
enum { FIRST_IMAGE = 7701, CHUNK = 3072 };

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

/* The image hides the cells' backgrounds, so it has to carry them. It covers the whole window,
 * since kitty 0.26 draws only black backgrounds properly while an image lies under the text. */
static void put_row(uint8_t *to, const Pixel *pixels, int width, const TextCell *text_row,
                    int columns, Pixel color_mask)
{
    for (int column = 0, x = 0; column < columns; column++) {
        const TextCell cell = text_row[column];
        const Pixel kept = cell.glyph ? 0 : color_mask;
        const Pixel background = cell.glyph ? cell.style.back : 0;
        /* One store of four bytes is quicker than three of one. The next pixel overwrites the
         * fourth. */
        for (const int end = (column + 1) * width / columns; x < end; x++, to += 3) {
            const uint32_t rgb = htonl(((pixels[x] & kept) | background) << 8);
            memcpy(to, &rgb, sizeof rgb);
        }
    }
}

static const Bytes *payload_of(Kitty *kitty, const Framebuffer *picture,
                               const TextLayer *text_layer, int rows, bool compressed)
{
    const int width = picture->width;
    const int height = picture->height * text_layer->rows / rows;
    LIST_RESERVE(kitty->raw, 3 * width * height + 1);
    kitty->raw.count = 3 * width * height;
    /* Dropping two bits of each channel cannot be seen in motion, and compresses far better. */
    for (int y = 0; y < height; y++)
        put_row(&kitty->raw.items[3 * width * y],
                &picture->pixels[width * int_min(y, picture->height - 1)], width,
                &text_layer->cells
                     .items[(2 * y + 1) * text_layer->rows / (2 * height) * text_layer->columns],
                text_layer->columns, compressed ? 0xfcfcfc : PIXEL_COLOR_MASK);
    if (!compressed)
        return &kitty->raw;
    uLongf size = compressBound((uLong)kitty->raw.count);
    LIST_RESERVE(kitty->packed, (int)size);
    if (compress2(kitty->packed.items, &size, kitty->raw.items, (uLong)kitty->raw.count, 1) != Z_OK)
        return &kitty->raw;
    kitty->packed.count = (int)size;
    return &kitty->packed;
}

void kitty_append_shared(const char *keys, const char *name, int size, Bytes *out)
{
    bytes_append_text(out, "\033_G");
    bytes_append_text(out, keys);
    bytes_append_text(out, "t=s,S=");
    bytes_append_number(out, size);
    bytes_append_text(out, ";");
    put_base64(out, (const uint8_t *)name, (int)strlen(name));
    bytes_append_text(out, "\033\\");
}

static void append_direct(const char *keys, const Bytes *payload, Bytes *out)
{
    for (int at = 0; at < payload->count; at += CHUNK) {
        bytes_append_text(out, "\033_G");
        bytes_append_text(out, at == 0 ? keys : "q=2,");
        bytes_append_text(out, at + CHUNK < payload->count ? "m=1;" : "m=0;");
        put_base64(out, payload->items + at, int_min(payload->count - at, CHUNK));
        bytes_append_text(out, "\033\\");
    }
}

int kitty_encode(Kitty *kitty, const Framebuffer *picture, const TextLayer *text_layer, int rows,
                 KittyTransfer transfer, Bytes *out)
{
    const Bytes *payload =
        payload_of(kitty, picture, text_layer, rows, transfer == KITTY_COMPRESSED);
    if (transfer == KITTY_DRY_RUN)
        return 0;
    char keys[160];
    snprintf(keys, sizeof keys, "a=T,i=%d,q=2,f=24,%ss=%d,v=%d,c=%d,r=%d,C=1,z=-1,",
             FIRST_IMAGE + kitty->second, payload == &kitty->packed ? "o=z," : "", picture->width,
             kitty->raw.count / 3 / picture->width, text_layer->columns, text_layer->rows);
    const char *name = transfer == KITTY_SHARED_MEMORY
                           ? shared_memory_create(payload->items, (size_t)payload->count)
                           : NULL;
    if (name)
        kitty_append_shared(keys, name, payload->count, out);
    else
        append_direct(keys, payload, out);
    kitty->second = !kitty->second;
    snprintf(keys, sizeof keys, "\033_Ga=d,d=I,i=%d,q=2\033\\", FIRST_IMAGE + kitty->second);
    bytes_append_text(out, keys);
    return name ? payload->count : 0;
}

void kitty_release(Kitty *kitty)
{
    free(kitty->raw.items);
    free(kitty->packed.items);
}
