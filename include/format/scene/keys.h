/* format/scene/keys.h: every section and key of a scene, with its type, range, default and help. */
#ifndef EELTANK_FORMAT_SCENE_KEYS_H
#define EELTANK_FORMAT_SCENE_KEYS_H
#include <stddef.h>

#include "format/text/ini.h"
#include "world/scene.h"

typedef enum {
    KEY_INT,
    KEY_FLOAT,
    KEY_BOOL,
    KEY_COLOR,
    KEY_CHOICE,
    KEY_XYZ,
    KEY_XZ,
    KEY_XYZ_LIST,
    KEY_XZ_LIST,
    KEY_AXIOM,
    KEY_RULES,
    KEY_NAME,
    KEY_SEED,
    KEY_TRAITS,
    KEY_MODEL,
    KEY_DIRECTIVE, /* it is about the file rather than the tank, and is read with the file */
} KeyType;

typedef struct {
    const char *name;
    KeyType type;
    size_t offset;            /* in its section's settings */
    const char *default_text; /* the default, as a file would give it */
    float low, high;
    const char *help; /* for a choice, the choices */
} SceneKey;

typedef struct {
    const char *name;
    const SceneKey *keys; /* ends with one that has no name */
    size_t offset;        /* of its settings in a Scene */
    /* A scene may have up to `most` of a section such as [fish.NAME]. Its settings begin with
     * the name, and lie in an array whose length is an int at `count_offset`. */
    int max_count;
    size_t size, count_offset;
} SceneSection;

/* Ends with one that has no name. */
extern const SceneSection SCENE_SECTIONS[];

/* Bare sand and one eel. */
void scene_set_defaults(Scene *scene);
/* NULL for a heading, or a key that there is not. */
const SceneKey *scene_find_key(const IniEntry *entry);
bool scene_parse_entry(Scene *scene, const IniEntry *entry, Error *error);
#endif
