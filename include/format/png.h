/* format/png.h: PNG output. Each file carries the render's fingerprint in a tEXt chunk. */
#ifndef EELTANK_FORMAT_PNG_H
#define EELTANK_FORMAT_PNG_H
#include <stdio.h>

#include "base/file.h"
#include "format/fingerprint.h"
#include "raster/framebuffer.h"

typedef enum {
    PIXELS_RGB,   /* 8 bits for each channel */
    PIXELS_RGBA,  /* The opacity is each pixel's top byte. */
    PIXELS_DEPTH, /* The depth plane, as 16-bit grey. */
} PixelLayout;

/* Encodes the picture, replacing the contents of `file`. */
bool png_file_encode(const Framebuffer *picture, PixelLayout layout, Fingerprint fingerprint,
                     Bytes *file, Error *error);
/* Compares the file's fingerprint with `expected`. It reads no further, so it does not notice
 * damage to the pixels. */
OutputState png_file_identify(FILE *file, Fingerprint expected);
/* Does the same as png_file_identify(), and also checks the CRC of every chunk. */
OutputState png_file_verify(FILE *file, Fingerprint expected);
#endif
