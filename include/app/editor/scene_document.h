/* app/editor/scene_document.h: the scene that a session has open: it is loaded, edited, saved, and
 * hot-reloaded when its files change. */
#ifndef EELTANK_APP_EDITOR_SCENE_DOCUMENT_H
#define EELTANK_APP_EDITOR_SCENE_DOCUMENT_H
#include "app/editor/autosave.h"
#include "app/notices.h"
#include "app/options.h"
#include "base/file.h"
#include "world/game.h"

/* A hash of the stat() results of some files, which changes when any of them does. */
typedef uint64_t FileStamp;

typedef struct {
    const Options *options;
    const char *source; /* The name of a built-in scene, or a path. */
    Scene scene;
    ModelStore store; /* It owns the scene's models. */
    bool unsaved;     /* It has edits that the user has neither saved nor discarded. */
    Autosave autosave;
    bool autosave_due; /* It has been edited since the last attempt to autosave. */

    bool watched; /* The source is a file that can be reloaded. */
    /* The paths of the extended scenes, models, materials and textures of the last load, even a
     * failed one. Each ends in a NUL. */
    Bytes dependencies;
    FileStamp read_stamp, polled_stamp; /* Of the source and models, at the last load and poll. */
    Error read_error;                   /* Why the last load failed, or empty. */

    char saved_as[PATH_SIZE]; /* Empty until it has been saved. */
    FileStamp saved_stamp;
} SceneDocument;

/* Loads a document, which borrows `options` and `source`. `*document` is set only on success. */
Status document_create(SceneDocument **document, const Options *options, const char *source,
                       Error *error);
/* `document` may be NULL. */
void document_destroy(SceneDocument *document);

/* Polls the files. Returns whether they have changed since the last load but not since the last
 * poll. This debouncing keeps a file from being read while an editor has it half written or moved
 * aside. */
bool document_is_stale(SceneDocument *document);
/* Loads the files again. On failure it keeps its scene and edits, and sets `read_error`. */
bool document_reload(SceneDocument *document);

/* Stores edited zones in the scene, and marks it as unsaved. */
void document_set_zones(SceneDocument *document, const Zones *zones);
/* Saves the scene with that seed, and never destroys a file that it did not write itself. The
 * message says what happened, on success and on failure. */
bool document_save(SceneDocument *document, int32_t seed, Message *message);
/* Writes the unsaved edits, with that seed, to the autosave file. The file outlasts the program,
 * unless the edits are saved or discarded. */
bool document_autosave(SceneDocument *document, int32_t seed, Error *error);
/* Marks the edits as needing no saving, and removes their autosave file. The scene keeps them. */
void document_mark_clean(SceneDocument *document);
#endif
