/* format/png.h: a picture as the bytes of a PNG file, with its film's fingerprint in a
 * tEXt chunk. */
#ifndef EELTANK_FORMAT_PNG_H
#define EELTANK_FORMAT_PNG_H
#include <stdio.h>

#include "base/file.h"
#include "format/fingerprint.h"
#include "raster/framebuffer.h"

/* Replaces what `file` held. */
bool png_file_encode(const Framebuffer *picture, Fingerprint fingerprint, Bytes *file,
                     Error *error);
/* Reads only as far as the fingerprint, so it does not notice damage to the pixels. */
OutputState png_file_identify(FILE *file, Fingerprint expected);
/* Also checks the CRC of every chunk, to the end of the file. */
OutputState png_file_verify(FILE *file, Fingerprint expected);
#endif
