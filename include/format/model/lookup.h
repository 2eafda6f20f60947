/* format/model/lookup.h: finds the material files and textures that a model names. Exporters write
 * paths from other machines, with backslashes, drive letters and any letter case.
 *
 * A model may come from a stranger, and its textures end up in films, recordings and shared games.
 * To prevent path traversal, a file is accepted only if its real path is under the model's folder,
 * or under a "textures" or "materials" folder next to that one. */
#ifndef EELTANK_FORMAT_MODEL_LOOKUP_H
#define EELTANK_FORMAT_MODEL_LOOKUP_H
#include "base/file.h"

typedef enum { LOOKUP_TEXTURE, LOOKUP_LIBRARY } LookupKind;

/* The search for one file, which may go by several names. */
typedef struct {
    LookupKind kind;
    const char *model_path;
    Bytes *tried;         /* Every path that is tried is appended, with its NUL. */
    char path[PATH_SIZE]; /* The file, once it is found. */
    bool found_outside;   /* A file was found outside the model's folders, and passed over. */
} Lookup;

/* Returns whether a regular file has this path. If one has it only in another letter case, `path`
 * is changed to that. */
bool lookup_any_case(char path[PATH_SIZE]);
/* Looks for `name` from the folder of the file `referrer`: as written, then without its leading
 * folders, then in the customary subfolder for its kind, here or one level up. */
bool lookup_file(Lookup *lookup, const char *referrer, const char *name);
/* Returns the warning for a search that failed. The file is called `name` at `location`. */
Error lookup_warning(const Lookup *lookup, const char *name, SourceLocation location);
/* Sets `renamed` to `name` with `extension` in place of its own, if it has one. */
void lookup_replace_extension(const char *name, const char *extension, char renamed[PATH_SIZE]);
#endif
