/* format/png_file.h: a picture as the bytes of a PNG file. */
#ifndef EELTANK_FORMAT_PNG_FILE_H
#define EELTANK_FORMAT_PNG_FILE_H
#include "base/file.h"
#include "raster/framebuffer.h"

/* Replaces what `file` held. */
bool png_file_encode(const Framebuffer *picture, Bytes *file, Error *error);
#endif
