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
    KEY_OPTIONAL_COLOR,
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
    KEY_DIRECTIVE, /* The key, such as `extends`, is handled by the loader and sets no member. */
} KeyType;

typedef struct {
    const char *name;
    KeyType type;
    size_t offset;            /* This is the member's offset in its section's settings. */
    const char *default_text; /* The default is written as a file would give it. */
    /* The inclusive range of each number in the value. */
    float low, high;
    const char *help;           /* An error message about a number ends with this. */
    const char *const *choices; /* A KEY_CHOICE takes one of these names, which end with NULL. */
} SceneKey;

typedef struct {
    const char *name;
    const SceneKey *keys; /* The array ends with a key whose name is NULL. */
    size_t offset;        /* This is the offset of the section's settings in a Scene. */
    /* A named section, such as [fish.NAME], may occur up to `max_count` times; for other sections
     * that is 0. Its settings are `size` bytes, begin with the name, and lie in an array whose
     * length is the int at `count_offset` in the Scene. */
    int max_count;
    size_t size, count_offset;
} SceneSection;

/* The array ends with a section whose name is NULL. */
extern const SceneSection SCENE_SECTIONS[];

/* Overwrites the scene with the defaults, which give bare sand and one eel. */
void scene_set_defaults(Scene *scene);
/* Returns the entry's key, or NULL for a section heading or an unknown key. */
const SceneKey *scene_find_key(const IniEntry *entry);
/* Stores the entry's value in the scene. A named section is created when it is first mentioned. */
bool scene_parse_entry(Scene *scene, const IniEntry *entry, Error *error);
/* Drops the named section in which the entry stands. It fails if the scene has no such section. */
bool scene_remove_section(Scene *scene, const IniEntry *entry, Error *error);
#endif
