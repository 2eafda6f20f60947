/* Decodes textures with libpng. */
#include "format/model/texture.h"

#include <png.h>
#include <string.h>

typedef struct {
    const char *name;
    Error *error;
} ErrorSink;

bool texture_read_size(FILE *file, const char *name, TextureSize *size, Error *error)
{
    /* The signature, the first chunk's length and type, and then the width and height. */
    uint8_t header[24];
    if (fread(header, sizeof header, 1, file) != 1 || png_sig_cmp(header, 0, 8) != 0 ||
        memcmp(header + 12, "IHDR", 4) != 0)
        return error_at(error, (SourceLocation){name, 0},
                        "is not a PNG, and no other format is read; convert it to a .png of the "
                        "same name");
    *size = (TextureSize){png_get_uint_32(header + 16), png_get_uint_32(header + 20)};
    return true;
}

static void on_error(png_structp png, png_const_charp message)
{
    const ErrorSink *sink = png_get_error_ptr(png);
    error_at(sink->error, (SourceLocation){sink->name, 0}, "is a damaged or incomplete PNG (%s)",
             message);
    png_longjmp(png, 1);
}

/* libpng warns only of flaws that leave the pixels whole. */
static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void read_pixels(png_structp png, png_infop info, TextureSize size, ModelTexture *texture)
{
    /* Skips text, which may inflate to any size, and gamma, which modelling programs ignore too. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (png_get_image_width(png, info) != size.width ||
        png_get_image_height(png, info) != size.height)
        png_error(png, "it changed while it was read");
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    texture->width = (int)size.width;
    texture->height = (int)size.height;
    const int stride = 4 * texture->width;
    texture->rgba.count = texture->rgba.capacity = stride * texture->height;
    texture->rgba.items = memory_zeroed(texture->rgba.count, 1);
    for (int pass = 0; pass < passes; pass++)
        for (int row = 0; row < texture->rgba.count; row += stride)
            png_read_row(png, &texture->rgba.items[row], NULL);
}

static bool decode(png_structp png, png_infop info, TextureSize size, ModelTexture *texture)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    read_pixels(png, info, size, texture);
    return true;
}

bool texture_read(FILE *file, const char *name, TextureSize size, ModelTexture *texture,
                  Error *error)
{
    ErrorSink sink = {name, error};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &sink, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    const bool ok = info ? decode(png, info, size, texture)
                         : error_at(error, (SourceLocation){name, 0}, "libpng cannot start");
    png_destroy_read_struct(&png, &info, NULL);
    if (!ok) {
        free(texture->rgba.items);
        *texture = (ModelTexture){0};
    }
    return ok;
}
