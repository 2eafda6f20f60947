/* PNG encoding, checked against libpng's decoder, with whichever compressor the build has. */
#include <png.h>

#include "base/simd.h"
#include "format/png.h"
#include "support/suite.h"

/* The top half is noise, which does not compress, and the bottom half has long runs. */
static Framebuffer picture_of(int width, int height)
{
    const Framebuffer picture = {
        .width = width, .height = height, .pixels = memory_zeroed(width * height, sizeof(Pixel))};
    uint64_t state = 1;
    for (int i = 0; i < width * height; i++) {
        if (i <= width * height / 2 || i % 50 == 0)
            state = state * 6364136223846793005u + 1442695040888963407u;
        picture.pixels[i] = (Pixel)(state >> 32);
    }
    return picture;
}

static void assert_round_trip(int width, int height, PixelLayout layout)
{
    const Framebuffer picture = picture_of(width, height);
    Bytes file = {0};
    Error error;
    ck_assert(png_file_encode(&picture, layout, (Fingerprint){1}, &file, &error));

    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&image, file.items, (size_t)file.count));
    image.format = PNG_FORMAT_BGRA;
    uint8_t *decoded = memory_zeroed(width * height, 4);
    ck_assert(png_image_finish_read(&image, NULL, decoded, 0, NULL));
    ck_assert_msg(!image.warning_or_error, "%s", image.message);
    int wrong = 0;
    for (int i = 0; i < 4 * width * height; i++) {
        const Pixel pixel = picture.pixels[i / 4] | (layout == PIXELS_RGB ? 0xff000000 : 0);
        wrong += decoded[i] != (uint8_t)(pixel >> 8 * (i % 4));
    }
    ck_assert_msg(wrong == 0, "%d bytes are wrong at %dx%d", wrong, width, height);
    free(decoded);
    free(file.items);
    free(picture.pixels);
}

START_TEST(rows_of_any_width_keep_their_pixels_with_each_instruction_set)
{
    for (Simd simd = SIMD_SCALAR; simd < SIMD_COUNT; simd++) {
        setenv("EELTANK_SIMD", simd_name(simd), 1);
        for (int width = 1; simd_available(simd) && width <= 40; width++) {
            assert_round_trip(width, 1 + width % 3, PIXELS_RGB);
            assert_round_trip(width, 1 + width % 3, PIXELS_RGBA);
        }
    }
}
END_TEST

START_TEST(pictures_of_many_strips_and_very_long_rows_keep_their_pixels)
{
    assert_round_trip(701, 700, PIXELS_RGB);
    assert_round_trip(70000, 3, PIXELS_RGBA);
}
END_TEST

SUITE(format_png, rows_of_any_width_keep_their_pixels_with_each_instruction_set,
      pictures_of_many_strips_and_very_long_rows_keep_their_pixels)
