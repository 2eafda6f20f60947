#include "format/png_file.h"

#include <png.h>
#include <zlib.h>

static void take_bytes(png_structp png, png_bytep data, size_t size)
{
    bytes_append(png_get_io_ptr(png), data, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void give_up(png_structp png, png_const_charp cause)
{
    error_at(png_get_error_ptr(png), NOWHERE, "cannot encode a PNG: %s", cause);
    png_longjmp(png, 1);
}

static void write_picture(png_structp png, png_infop info, const Framebuffer *picture, uint8_t *row)
{
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* About six times as fast as libpng's defaults, for files a tenth larger. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);

    const Pixel *pixel = picture->pixels;
    for (int y = 0; y < picture->height; y++) {
        uint8_t *to = row;
        for (int x = 0; x < picture->width; x++, pixel++) {
            *to++ = (uint8_t)pixel_red(*pixel);
            *to++ = (uint8_t)pixel_green(*pixel);
            *to++ = (uint8_t)pixel_blue(*pixel);
        }
        png_write_row(png, row);
    }
    png_write_end(png, info);
}

/* Apart from its caller, so that the jump has no variables to spoil. */
static bool try_writing(png_structp png, png_infop info, const Framebuffer *picture, uint8_t *row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_picture(png, info, picture, row);
    return true;
}

bool png_file_encode(const Framebuffer *picture, Bytes *file, Error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    uint8_t *row = memory_zeroed(picture->width, 3);
    file->count = 0;
    png_set_write_fn(png, file, take_bytes, flush_nothing);
    const bool encoded = info ? try_writing(png, info, picture, row)
                              : error_at(error, NOWHERE, "cannot start libpng");
    png_destroy_write_struct(&png, &info);
    free(row);
    return encoded;
}
