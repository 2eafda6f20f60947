/* Writes and checks PNG files.
 *
 * Encoding costs as much as drawing, so libpng writes only the chunk framing and the pixels go
 * through format/deflate.h. Rows use the PNG Sub filter (each byte minus that of the pixel to the
 * left). On the built-in scenes, Up and Average make larger files. Paeth takes more arithmetic,
 * and saves only 1 to 5% with ISA-L. */
#include "format/png.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

#include "base/maths.h"
#include "format/deflate.h"
#include "png_filter.h"

enum { FILTER_SUB = 1, SIGNATURE_SIZE = 8 };

static const char KEYWORD[] = "eeltank fingerprint";

/* The data of the tEXt chunk: the keyword with its terminator, then the digits without theirs. */
typedef struct {
    uint8_t bytes[sizeof KEYWORD + FINGERPRINT_DIGITS];
} TextChunk;

static TextChunk text_chunk_of(Fingerprint fingerprint)
{
    TextChunk text;
    memcpy(text.bytes, KEYWORD, sizeof KEYWORD);
    memcpy(text.bytes + sizeof KEYWORD, fingerprint_text(fingerprint).digits, FINGERPRINT_DIGITS);
    return text;
}

static const struct {
    int bytes, bit_depth, color_type;
} LAYOUTS[] = {[PIXELS_RGB] = {3, 8, PNG_COLOR_TYPE_RGB},
               [PIXELS_RGBA] = {4, 8, PNG_COLOR_TYPE_RGB_ALPHA},
               [PIXELS_DEPTH] = {2, 16, PNG_COLOR_TYPE_GRAY}};

static void filter_depth_row(uint8_t *to, const float *row, int width)
{
    long left = 0;
    for (int x = 0; x < width; x++) {
        const long grey = lrintf(clamp(row[x], 0, 1) * UINT16_MAX);
        *to++ = (uint8_t)((grey >> 8) - (left >> 8));
        *to++ = (uint8_t)(grey - left);
        left = grey;
    }
}

typedef struct {
    const Framebuffer *picture;
    PixelLayout layout;
    PngFilter filter_color_row;
} RowSource;

static void filter_row(const void *context, int y, uint8_t *to)
{
    const RowSource *source = context;
    const Framebuffer *picture = source->picture;
    const int first = y * picture->width;
    *to++ = FILTER_SUB;
    if (source->layout == PIXELS_DEPTH)
        filter_depth_row(to, &picture->depth[first], picture->width);
    else
        source->filter_color_row(to, &picture->pixels[first], picture->width,
                                 source->layout == PIXELS_RGBA);
}

static bool deflate_picture(const Framebuffer *picture, PixelLayout layout, Bytes *packed)
{
    const Simd simd = simd_default();
    const RowSource source = {picture, layout, *KERNEL_CHOOSE(png_filter_sub, simd)};
    const DeflateRows rows = {.count = picture->height,
                              .size = LAYOUTS[layout].bytes * picture->width + 1,
                              .write = filter_row,
                              .context = &source};
    return deflate_rows(&rows, packed);
}

static void on_png_write(png_structp png, png_bytep data, size_t size)
{
    bytes_append(png_get_io_ptr(png), data, size);
}

static void on_png_flush(png_structp png)
{
    (void)png;
}

static void on_png_error(png_structp png, png_const_charp cause)
{
    error_at(png_get_error_ptr(png), NO_LOCATION, "cannot encode a PNG: %s", cause);
    png_longjmp(png, 1);
}

/* This is a function of its own so that libpng's longjmp() can clobber no local variables. */
static bool write_chunks(png_structp png, png_infop info, const Framebuffer *picture,
                         PixelLayout layout, TextChunk text, const Bytes *packed)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height,
                 LAYOUTS[layout].bit_depth, LAYOUTS[layout].color_type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "tEXt", text.bytes, sizeof text.bytes);
    png_write_chunk(png, (png_const_bytep) "IDAT", packed->items, (size_t)packed->count);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    return true;
}

bool png_file_encode(const Framebuffer *picture, PixelLayout layout, Fingerprint fingerprint,
                     Bytes *file, Error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_png_error, NULL);
    png_infop info = png_create_info_struct(png);
    /* The last frame's size is a good guess. Growing step by step would cost hundreds of page
     * faults, which also hold up the other threads. */
    Bytes packed = {0};
    LIST_RESERVE(packed, file->capacity);
    file->count = 0;
    png_set_write_fn(png, file, on_png_write, on_png_flush);
    const bool encoded =
        info && deflate_picture(picture, layout, &packed)
            ? write_chunks(png, info, picture, layout, text_chunk_of(fingerprint), &packed)
            : error_at(error, NO_LOCATION, "cannot encode a PNG: out of memory");
    png_destroy_write_struct(&png, &info);
    free(packed.items);
    return encoded;
}

typedef struct {
    uint8_t type[4];
    uint32_t size;
    uint8_t data[8192]; /* This holds all of the data only if it fits. */
} PngChunk;

/* Fails if the chunk is truncated or its CRC is wrong. Checking CRCs finds the same damage as
 * decoding the picture would, in a fraction of the time. */
static bool read_chunk(FILE *file, PngChunk *chunk)
{
    uint8_t word[4];
    if (fread(word, sizeof word, 1, file) != 1 ||
        fread(chunk->type, sizeof chunk->type, 1, file) != 1)
        return false;
    chunk->size = png_get_uint_32(word);
    uLong crc = crc32(0, chunk->type, sizeof chunk->type);
    for (uint32_t left = chunk->size; left > 0;) {
        const uInt size = left < sizeof chunk->data ? left : (uInt)sizeof chunk->data;
        if (fread(chunk->data, size, 1, file) != 1)
            return false;
        crc = crc32(crc, chunk->data, size);
        left -= size;
    }
    return fread(word, sizeof word, 1, file) == 1 && png_get_uint_32(word) == crc;
}

static bool has_type(const PngChunk *chunk, const char *type)
{
    return memcmp(chunk->type, type, sizeof chunk->type) == 0;
}

/* Reads chunks up to the fingerprint, or to the end of the file if there is none. */
static OutputState find_fingerprint(FILE *file, Fingerprint expected)
{
    const TextChunk text = text_chunk_of(expected);
    for (PngChunk chunk; read_chunk(file, &chunk);) {
        if (has_type(&chunk, "IEND"))
            return OUTPUT_NO_FINGERPRINT;
        if (has_type(&chunk, "tEXt") && chunk.size == sizeof text.bytes &&
            memcmp(chunk.data, KEYWORD, sizeof KEYWORD) == 0)
            return memcmp(chunk.data, text.bytes, sizeof text.bytes) == 0 ? OUTPUT_SAME_RENDER
                                                                          : OUTPUT_OTHER_RENDER;
    }
    return OUTPUT_DAMAGED;
}

OutputState png_file_identify(FILE *file, Fingerprint expected)
{
    static const uint8_t zeros[SIGNATURE_SIZE];
    uint8_t signature[SIGNATURE_SIZE];
    const size_t size = fread(signature, 1, sizeof signature, file);
    /* After a power cut, a file system may leave a new file empty or full of zeros. */
    if (memcmp(signature, zeros, size) == 0)
        return OUTPUT_DAMAGED;
    const OutputState state =
        size == sizeof signature ? find_fingerprint(file, expected) : OUTPUT_DAMAGED;
    if (png_sig_cmp(signature, 0, size) == 0)
        return state;
    /* Without a signature, only the fingerprint tells a broken frame from some other file. */
    return state == OUTPUT_SAME_RENDER ? OUTPUT_DAMAGED : OUTPUT_NO_FINGERPRINT;
}

OutputState png_file_verify(FILE *file, Fingerprint expected)
{
    const OutputState state = png_file_identify(file, expected);
    if (state != OUTPUT_SAME_RENDER)
        return state;
    for (PngChunk chunk; read_chunk(file, &chunk);)
        if (has_type(&chunk, "IEND"))
            return OUTPUT_SAME_RENDER;
    return OUTPUT_DAMAGED;
}
