#include "support/png_pixels.h"

#include <png.h>

#include "format/fingerprint.h"
#include "support/suite.h"

uint64_t hash_of_pixels(const char *path)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert_msg(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
    const size_t size = PNG_IMAGE_SIZE(image);
    uint8_t *pixels = malloc(size);
    ck_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    Fingerprint fingerprint = fingerprint_begin();
    fingerprint_add_bytes(&fingerprint, pixels, size);
    free(pixels);
    return fingerprint.hash;
}

bool same_pixels(const char *first, const char *second)
{
    return hash_of_pixels(first) == hash_of_pixels(second);
}
