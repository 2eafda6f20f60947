/* format/model/lookup.h: finds the material files and textures that a model names. Exporters write
 * paths from other machines, with backslashes, drive letters and any letter case. */
#ifndef EELTANK_FORMAT_MODEL_LOOKUP_H
#define EELTANK_FORMAT_MODEL_LOOKUP_H
#include "base/file.h"

/* Returns whether a regular file has this path. If one has it only in another letter case, `path`
 * is changed to that. */
bool lookup_any_case(char path[PATH_SIZE]);
/* Looks for `name` from the folder of the file `referrer`: as written, then without its leading
 * folders, then in the customary `subfolder` here or one level up. Every path that it tries is
 * appended to `tried`, with its NUL. */
bool lookup_file(const char *referrer, const char *name, const char *subfolder, Bytes *tried,
                 char path[PATH_SIZE]);
/* Sets `renamed` to `name` with `extension` in place of its own, if it has one. */
void lookup_replace_extension(const char *name, const char *extension, char renamed[PATH_SIZE]);
#endif
