/* format/model/texture.h: reads a PNG of any colour type and bit depth as an RGBA texture. */
#ifndef EELTANK_FORMAT_MODEL_TEXTURE_H
#define EELTANK_FORMAT_MODEL_TEXTURE_H
#include "world/model/model.h"

typedef struct {
    uint32_t width, height;
} TextureSize;

/* Both read `file` from its start. `name` is for error messages. */

/* Reads only the header, so that the size can be checked before any memory is spent. */
bool texture_read_size(FILE *file, const char *name, TextureSize *size, Error *error);
/* Fills in a zeroed texture, and leaves it so on failure. It fails if the image does not have
 * `size`, which must be within the limits. */
bool texture_read(FILE *file, const char *name, TextureSize size, ModelTexture *texture,
                  Error *error);
#endif
